"""Showing, telling and asking: all that lies between the flow and a child's eyes, ears, fingers and voice."""

from kidsplay.flow.host.host import Host, TellAgain, WentHome

__all__ = ["Host", "TellAgain", "WentHome"]
