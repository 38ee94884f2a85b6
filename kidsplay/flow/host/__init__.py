"""Telling and asking: everything between the flow's prompts and the child's eyes, ears, fingers and voice."""

from kidsplay.flow.host.host import Host, Paused, WentHome

__all__ = ["Host", "Paused", "WentHome"]
