"""What `import farway` offers. The commands are thin wrappers round these functions."""
