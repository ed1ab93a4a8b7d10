"""The one door to the machine. `interface.py` lists what a back end does; `pygame/` is one."""
