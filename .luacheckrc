std = "lua54"
read_globals = {orb = {other_fields = true}}
max_line_length = 150
self = false
