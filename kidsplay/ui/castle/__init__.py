"""The castle: its door, the party in its hall, and a child's room."""
