"""One function for each thing that a user can do. They all go through `write.writes`."""
