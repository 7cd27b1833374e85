# The site's navigation. A new page needs a line here, and a new notebook needs none.
root: README
subtrees:
  - caption: Using solverbind
    entries:
      - file: docs/accelerate
        title: Speeding up a program
      - file: docs/guide
      - file: docs/cards
      - file: docs/switching
        title: Switching
      - file: docs/pytorch
      - file: docs/jax
      - file: docs/derivatives
      - file: docs/performance
      - file: docs/notebooks
        options:
          hidden: false
          titlesonly: true
        entries:
          - glob: examples/*
      - file: docs/library-authors
        entries:
          - file: examples/cython_consumer/README
  - caption: Looking up
    entries:
      - file: docs/reference
      - file: CHANGELOG
  - caption: Changing solverbind
    entries:
      - file: docs/architecture
      - file: CONTRIBUTING
      - file: tests/simulator/README
