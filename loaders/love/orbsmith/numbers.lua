local numbers = {}

--- JSON has no number for infinity, so a file spells it as a word.
---@param value number|string|nil
---@return number
function numbers.orInfinity(value)
  return type(value) == "number" and value or math.huge
end

--- Gives the middle of a range that is empty.
---@param value number
---@param least number
---@param most number
---@return number
function numbers.clamp(value, least, most)
  return least <= most and math.min(math.max(value, least), most) or (least + most) / 2
end

---@param x number
---@param y number
---@return number
function numbers.length(x, y)
  return math.sqrt(x * x + y * y)
end

---@param x number
---@param y number
---@return number x, number y, number length
function numbers.unit(x, y)
  local length = numbers.length(x, y)
  return x / math.max(length, 1e-9), y / math.max(length, 1e-9), length
end

return numbers
