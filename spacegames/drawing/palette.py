"""The colours that every page, board and plot shares."""

NIGHT = "#10142e"
PANEL = "#1c2247"
RAISED = "#2b3366"
LINE = "#454f94"
INK = "#f5f3ff"
MUTED = "#b4bae3"
GOLD = "#ffcb47"
MINT = "#5fe3b1"
CORAL = "#ff7d73"
SKY = "#6cc4ff"
PAPER = "#fff8e8"

#: One for each seat, told apart under the common kinds of colour blindness.
SEATS = (GOLD, SKY, CORAL, MINT)
