"""One module a piece, named as its Ogg file is. Each defines PIECE."""
