"""What may be said, and what it means. Both engines listen by this grammar."""
