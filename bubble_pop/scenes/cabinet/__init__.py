"""The arcade machine: attract loop, credits, top tens and the operator's menu."""
