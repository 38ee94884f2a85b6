"""The cloud kingdom on screen: a lane for each bear, the spinner and the castle."""
