# The peers stay out of the product's install, so this folder is a workspace of its own.
packages: []
