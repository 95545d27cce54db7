local common = require("behaviours.lib.common")

local Mover = orb.behaviour{
  help = "A lift, a moving platform or a door. It pushes and carries what it meets.",
  on = "Body",
  signals = {"Arrived"},
  {"By", {0, -200}, unit = "px", handle = "offset", help = "Where it goes, from where it starts."},
  {"Path", type = "Element", help = "A Marker's path or any Shape to go along, in place of By. It joins at the nearest point."},
  {"Speed", 100, unit = "px/s", min = 0, max = 5000, help = "How fast it goes, on average."},
  {"Mode", "ThereAndBack", choices = {"ThereAndBack", "Round", "Once"}, help = "What it does at the end of its route."},
  {"Easing", "Linear", choices = {"Linear", "InOut", "In", "Out"}, help = "In starts gently, Out ends gently, and InOut does both."},
  {"Wait", 0, unit = "s", min = 0, help = "How long it rests at each end."},
  {"Returns", false, help = "When it is stopped, it goes back to its start, as a door closes."},
}

---@type table<string, fun(part: number): number>
local easings = {
  Linear = function(part) return part end,
  In = function(part) return part * part end,
  Out = function(part) return part * (2 - part) end,
  InOut = function(part) return part * part * (3 - 2 * part) end,
}

---The points of a Shape's outline, in its Layer.
---@param shape Element
---@return Vector[]
local function outlineOf(shape)
  local points = {}
  if shape.Type == "Circle" then
    for i = 0, 96 do points[i + 1] = shape:toLayer(common.turned(orb.vec(shape.Size.x, 0), i * 3.75)) end
  elseif shape.Type == "Segment" then
    points = {shape.Parent:toLayer(shape.Position), shape.Parent:toLayer(shape.Size)}
  else
    for i, point in ipairs(shape.Points) do points[i] = shape:toLayer(point) end
    if shape.Type == "Polygon" then points[#points + 1] = points[1] end
  end
  return points
end

---@class Route
---@field points Vector[]
---@field distances number[] How far along the route each point is, in px.
---@field length number

---@param points Vector[]
---@return Route
local function routeThrough(points)
  local distances = {0}
  for i = 2, #points do distances[i] = distances[i - 1] + (points[i] - points[i - 1]):length() end
  return {points = points, distances = distances, length = distances[#distances]}
end

---@param route Route
---@param distance number
---@return Vector
local function pointAlong(route, distance)
  local low, high = 1, #route.points
  while high - low > 1 do
    local middle = (low + high) // 2
    if route.distances[middle] <= distance then low = middle else high = middle end
  end
  local leg = route.points[high] - route.points[low]
  return route.points[low] + leg:normalized() * (distance - route.distances[low])
end

---How far along the route its nearest point to `place` is.
---@param route Route
---@param place Vector
---@return number
local function distanceNearest(route, place)
  local best, least = 0, math.huge
  for i = 2, #route.points do
    local from, leg = route.points[i - 1], route.points[i] - route.points[i - 1]
    local along = math.max(0, math.min(leg:length(), (place - from):dot(leg:normalized())))
    local gap = (from + leg:normalized() * along - place):length()
    if gap < least - 1e-6 then best, least = route.distances[i - 1] + along, gap end
  end
  return best
end

---The part of the time by which an easing has gone `share` of the way.
---@param ease fun(part: number): number
---@param share number
---@return number
local function partFor(ease, share)
  local low, high = 0, 1
  for _ = 1, 40 do
    local middle = (low + high) / 2
    if ease(middle) < share then low = middle else high = middle end
  end
  return low
end

function Mover:OnLoad()
  local body = self.Element
  body.Manual = true
  self.start, self.angle = body.Position, body.Angle
  self.heading, self.waitLeft = 1, 0
end

---Lays out the route, if its parameters have changed. Returns false while the Path is streamed out.
---@return boolean
function Mover:plan()
  local path, by, isRound = self.Path, self.By, self.Mode == "Round"
  if self.route and path == self.path and by == self.by and isRound == self.isRound then return true end
  if path and not path.Alive then return false end
  local shape = path and common.partsOf(path, "Shape")[1]
  local points = shape and outlineOf(shape) or {self.start, self.start + common.turned(by, self.angle)}
  if isRound then points[#points + 1] = points[1] end
  self.route, self.path, self.by, self.isRound = routeThrough(points), path, by, isRound

  local joinsAt = shape and distanceNearest(self.route, self.start) or 0
  self.offset = self.start - pointAlong(self.route, joinsAt)
  self.firstPart = partFor(easings[self.Easing], joinsAt / math.max(self.route.length, 1e-9))
  self.part = self.part or self.firstPart -- Of the time that the route takes.
  return true
end

---@param dt number
function Mover:OnUpdate(dt)
  if not self:plan() then return end
  local goal = self.heading > 0 and 1 or 0
  if self.waitLeft > dt / 2 then
    self.waitLeft = self.waitLeft - dt
  elseif self.part ~= goal or self.Mode ~= "Once" then
    self:advance(goal, dt)
    if self.part == goal and self.route.length > 0 then self:arrive() end
  end
  self:follow(dt)
end

---@param dt number
function Mover:OnIdle(dt)
  if not self.route then return end
  if self.Returns then
    self:advance(self.firstPart, dt)
    self.heading, self.waitLeft = 1, 0
  end
  self:follow(dt)
end

---@param goal number
---@param dt number
function Mover:advance(goal, dt)
  local most = self.Speed * dt / math.max(self.route.length, 1e-9)
  self.part = math.abs(goal - self.part) <= most * (1 + 1e-6) and goal or common.approach(self.part, goal, most)
end

function Mover:arrive()
  self.Element:signal("Arrived")
  self.waitLeft = self.Wait
  if self.Mode == "Round" then
    self.part, self.heading = 0, 1
  elseif self.Mode == "ThereAndBack" then
    self.heading = -self.heading
  end
end

---It gets there by its Velocity, so that what stands on it knows how it moves.
---@param dt number
function Mover:follow(dt)
  local body = self.Element
  local wanted = self.offset + pointAlong(self.route, easings[self.Easing](self.part) * self.route.length)
  local velocity = (wanted - body.Position) / dt
  if velocity:length() < 0.1 then velocity = orb.vec(0, 0) end
  if (velocity - body.Velocity):length() > 0.05 then body.Velocity = velocity end
end

return Mover
