"""One function an effect, named as its Ogg files are. Each layers an attack, a body and a tail."""
