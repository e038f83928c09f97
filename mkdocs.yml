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
  - Build a frontend:
      - frontends.md
      - storage.md
      - recipes.md
  - Write a house rule:
      - variants.md
      - explaining.md
      - checking.md
  - Test:
      - testing.md
      - simulation.md
  - Play:
      - terminal.md
      - rules.md
      - house-rules.md
  - Look up:
      - For frontends:
          - rooms.md
          - narration.md
          - pictures.md
          - json.md
          - engine.md
          - events.md
          - records.md
      - For house rules:
          - hooks.md
          - plans.md
          - hidden-clues.md
          - squares.md
          - translations.md
      - The game:
          - clues.md
          - languages.md
          - boards.md
          - bots.md
          - agents.md
      - glossary.md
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
