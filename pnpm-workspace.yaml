packages:
  - packages/*
  - apps/*

# esbuild's binary arrives as an optional dependency, so its install script has nothing to do.
allowBuilds:
  esbuild: false

permissions:
  phaser:
    skills: false
