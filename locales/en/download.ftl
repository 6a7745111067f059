### The results of a channel's puzzle cards, as a file for a spreadsheet.

button-download = Download
download-ready = Here are this channel's results. Puzzles: **{ $cards }** · Members: **{ $members }**
download-unnamed = Some names are blank. I fetch up to { $names }, and none of members who have left the server.
download-full = A file holds at most { $cards } puzzles and { $members } members, so older results may be missing.
download-needs-files = I cannot send the file here. That needs the Attach Files permission.
refused-download-again = You can download once a minute. Wait a little, and press the button again.
# The file's headings.
csv-name = Name
csv-id = Discord ID
# The highest level that the member has passed.
csv-level = Ladder level
# $card is a puzzle's number, name and date.
csv-tries = { $card }: tries
csv-result = { $card }: result
# The three results.
csv-won = won
csv-won-with-help = won with help
csv-not-won = not won
