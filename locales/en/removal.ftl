### /ngame-admin remove, which takes one member off a server's leaderboards.

remove-question = **Take { $name } off this server's leaderboards?**
remove-warning = Their rating here is deleted, which cannot be undone. They keep their own streak and level, and are listed again if they play here again.
button-remove = Remove
remove-done = { $name } is no longer on this server's leaderboards.
