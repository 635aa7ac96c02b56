packages:
  - packages/*
  - apps/*

# esbuild's binary arrives as an optional dependency, so its install script has nothing to do.
allowBuilds:
  esbuild: false

permissions:
  phaser:
    skills: false

# Only the JPEG decoder of PDF.js is used, and it needs no canvas.
overrides:
  "pdfjs-dist>@napi-rs/canvas": "-"
