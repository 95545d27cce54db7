-- LÖVE has no reader of JSON. This one reads what Orbsmith writes, in which only control characters are spelled with \u.
local json = {}

local escapes = {b = "\b", f = "\f", n = "\n", r = "\r", t = "\t"}
local words = {["true"] = true, ["false"] = false}

---@param text string
---@param name string For an error's message.
---@return any
function json.decode(text, name)
  local at = 1

  --- Moves past a pattern and the space before it, if it is next.
  ---@param pattern string
  ---@return string?
  local function take(pattern)
    local _, last, found = text:find("^%s*(" .. pattern .. ")", at)
    at = last and last + 1 or at
    return found
  end

  ---@generic T
  ---@param found T?
  ---@return T
  local function expect(found)
    if found == nil then
      error(("%s:%d: this is not JSON"):format(name, select(2, text:sub(1, at):gsub("\n", "")) + 1), 0)
    end
    return found
  end

  ---@return string
  local function restOfString()
    local parts = {}
    while true do
      local stop = expect((text:find('["\\]', at)))
      parts[#parts + 1] = text:sub(at, stop - 1)
      if text:sub(stop, stop) == '"' then
        at = stop + 1
        return table.concat(parts)
      end
      local letter, code = text:sub(stop + 1, stop + 1), text:match("^u00(%x%x)", stop + 1)
      parts[#parts + 1] = code and string.char(tonumber(code, 16)) or escapes[letter] or letter
      at = stop + (code and 6 or 2)
    end
  end

  ---@return any
  local function value()
    local opening = take('[%[{"]')
    if opening == '"' then
      return restOfString()
    elseif not opening then
      local word = expect(take("[%w.+-]+"))
      return expect(tonumber(word) or words[word])
    end
    local items, closing = {}, opening == "[" and "%]" or "}"
    if not take(closing) then
      repeat
        local key = opening == "[" and #items + 1 or value()
        expect(opening == "[" or take(":"))
        items[key] = value()
      until not take(",")
      expect(take(closing))
    end
    return items
  end

  return value()
end

return json
