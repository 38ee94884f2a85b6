"""The cloud kingdom on screen: an island and a road for each bear, the castle and the spinner."""
