site_name: huescues
site_description: A rules engine for the color-guessing board game Hues and Cues.
use_directory_urls: false

theme:
  name: material
  font: false # Web fonts would need the network.
  features: [content.code.copy, navigation.footer]

extra:
  # Search needs this from file://. The offline plugin would otherwise load it from the network.
  polyfills: [js/iframe-worker.js]

nav:
  - Quick start: index.md
  - Playing:
      - In a terminal: terminal.md
      - Rules: rules.md
      - House rules: house-rules.md
      - Boards: boards.md
      - Clues: clues.md
      - Languages: languages.md
  - Frontends:
      - Building a frontend: frontends.md
      - Events and errors: events.md
      - Rooms: rooms.md
      - Storage and many workers: storage.md
      - Words: narration.md
      - Pictures: pictures.md
      - JSON and TypeScript: json.md
      - Recipes: recipes.md
      - Records and compatibility: records.md
  - Variants:
      - Writing a variant: variants.md
      - Previewing and checking: checking.md
      - Plans in detail: plans.md
      - Clues from any seat: hidden-clues.md
      - Squares in plans: squares.md
      - Words, sides and bots: speaking.md
      - A game that explains itself: explaining.md
      - Hooks and options: hooks.md
  - Testing and bots:
      - Property-based testing: testing.md
      - Bots: bots.md
      - Simulation: simulation.md
      - Your own agent: agents.md
  - Glossary: glossary.md
  - API reference:
      - api.md
      - api/playing.md
      - api/actions.md
      - api/frontends.md
      - api/hosting.md
      - api/variants.md
      - api/steps.md
      - api/narration.md
      - api/render.md
      - api/testing.md
      - api/bots.md
      - api/daily.md
      - api/lab.md
  - The project:
      - Architecture: architecture.md
      - Contributing: contributing.md
      - Performance: performance.md
      - Measurements: measurements.md
      - Changelog: changelog.md

markdown_extensions:
  - admonition
  - pymdownx.highlight
  - pymdownx.snippets: { check_paths: true }
  - pymdownx.superfences
  - tables
  - toc: { permalink: true }

plugins:
  - search
  - offline

validation:
  anchors: warn
  omitted_files: warn
