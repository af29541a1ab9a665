"""How high things lie on the stage. A table's own pieces lie below 1000."""

CONTROLS = 2000
FLYING = 2500
SCRIM = 2900
OVERLAY = 3000
CARRIED = 4000
NOTES = 5000
