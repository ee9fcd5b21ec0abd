"""What the server will put up with. docs/phones.md states each of these."""

CONNECTIONS = 96
CONNECTIONS_FROM_ONE_DEVICE = 32
SECONDS_TO_JOIN = 10.0  # for a connection to fetch its file, or to show its key
SECONDS_OF_SILENCE = 10.0  # after which a phone is away; the page speaks every three
SECONDS_TO_HANG_UP = 1.0  # for a page that has been turned away to close by itself
SECONDS_BETWEEN_LOOKS = 2.0  # at this computer's networks

HEADERS = 40
LINE_BYTES = 4096  # of the request line, and of each header
MESSAGE_BYTES = 1024
MESSAGES_A_SECOND = 40
UNSENT_MESSAGES = 64  # to a phone that has stopped reading

WRONG_CODES = 5
NEW_NAMES = 20  # that phones may add to the roster each time the code is shown
