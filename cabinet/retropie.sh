#!/bin/sh
# For RetroPie's ports folder. Select+Start or Alt+F4 goes back to EmulationStation.
exec /opt/bubble-pop/bin/bubble-pop --cabinet "$@"
