This is ignored, for its name starts with an underscore.
