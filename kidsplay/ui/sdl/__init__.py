"""What Kivy keeps from us, taken from the SDL beneath it: the screen's size, every finger, and the mixer."""
