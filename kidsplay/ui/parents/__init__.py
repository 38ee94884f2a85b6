"""The views of the gate and the parents' corner."""
