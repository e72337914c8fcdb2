"""The network of Iida et al. (2016), as published. docs/papers.md says how it is run."""
