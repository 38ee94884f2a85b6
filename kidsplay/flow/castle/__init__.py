"""Inside the castle: the party in its hall, and each child's room."""
