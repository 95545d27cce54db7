std = "lua54"
read_globals = {orb = {other_fields = true}}
max_line_length = 150
self = false
files["loaders/love"] = {std = "luajit+love", max_line_length = 170}
files["tests/players/loaders/love"] = files["loaders/love"]
