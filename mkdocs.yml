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
  - Play in a terminal: terminal.md
  - Rules: rules.md
  - Clues: clues.md
  - Languages: languages.md
  - Building a frontend: frontends.md
  - Words and translations: narration.md
  - Pictures: pictures.md
  - Recipes: recipes.md
  - House rules: house-rules.md
  - Writing a variant: variants.md
  - Plans in detail: plans.md
  - Hooks and options: hooks.md
  - Property-based testing: testing.md
  - Bots: bots.md
  - Simulation: simulation.md
  - Records and compatibility: records.md
  - API reference: api.md
  - Architecture: architecture.md
  - Contributing: contributing.md
  - Performance: performance.md

markdown_extensions:
  - admonition
  - pymdownx.highlight
  - pymdownx.superfences
  - tables
  - toc: { permalink: true }

plugins:
  - search
  - offline
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            heading_level: 3
            show_root_heading: true
            show_source: false
            show_bases: false
            separate_signature: true
            show_signature_annotations: true
            docstring_section_style: table
            filters: ["!^_"]

validation:
  anchors: warn
  omitted_files: warn
