local common = require("behaviours.lib.common")

local Launcher = orb.behaviour{
  help = "Shoots copies of a prefab from its own place, and shows where they will fly. A Slingshot is pulled back " ..
    "with the mouse. A Cannon aims at the pointer, or along its Angle if a key fires it.",
  on = {"Shape", "Body", "Sprite"},
  signals = {"Fired", "Empty"},
  {"Mode", "Slingshot", choices = {"Slingshot", "Cannon"}, help = "How it is aimed."},
  {"Prefab", "prefabs/ball.prefab.xml", type = "Prefab", help = "What it shoots."},
  {"Speed", 900, unit = "px/s", min = 0, max = 20000, help = "How fast a shot leaves, at a full pull."},
  {"Reach", 120, unit = "px", min = 1, handle = "radius", help = "How far a Slingshot can be pulled, and how far out a Cannon's shot starts."},
  {"Shots", 0, type = "Integer", min = 0, help = "How many it has. 0 never runs out."},
  {"Counter", "shots", help = "The counter that holds the Shots that are left."},
  {"Input", "MouseLeft", help = "The action or the key that fires a Cannon."},
  {"Angle", -45, unit = "°", help = "Where a Cannon that a key fires points, clockwise from the right."},
  {"Sound", "sounds/launch.wav", type = "Sound", help = "Plays for each shot."},
}

local dotCount, secondsBetweenDots = 12, 0.06

function Launcher:OnLoad()
  self.dots, self.shotsFired = {}, 0
  if self.Element.Kind == "Shape" then common.makePassable(self.Element) end
  if self.Shots > 0 then orb.setCounter(self.Counter, self.Shots) end
end

function Launcher:OnUpdate()
  if self.Prefab == "" or (self.Shots > 0 and self.shotsFired >= self.Shots) then return self:showAim() end
  local centre = common.centreOf(self.Element)
  if self.Mode == "Slingshot" then self:pull(centre) else self:aim(centre) end
end

function Launcher:OnIdle()
  self.isPulled = false
  self:showAim()
end

function Launcher:OnUnload()
  self:showAim()
end

---@param centre Vector
function Launcher:pull(centre)
  local pull = centre - self.Element.Space:mouse()
  self.isPulled = self.isPulled or (orb.pressed("MouseLeft") and pull:length() <= self.Reach)
  if not self.isPulled then return end
  local share = math.min(pull:length() / self.Reach, 1)
  local velocity = pull:normalized() * (share * self.Speed)
  if orb.held("MouseLeft") then return self:showAim(centre, velocity) end
  self.isPulled = false
  self:showAim()
  if share > 0.1 then self:fire(centre, velocity) end
end

---@param centre Vector
function Launcher:aim(centre)
  local element = self.Element
  local way = (element:toLayer(common.turned(orb.vec(1, 0), self.Angle)) - element:toLayer({0, 0})):normalized()
  if self.Input:sub(1, 5) == "Mouse" then
    way = (element.Space:mouse() - centre):normalized()
    self:showAim(centre + way * self.Reach, way * self.Speed)
  end
  if orb.pressed(self.Input) then self:fire(centre + way * self.Reach, way * self.Speed) end
end

---@param from Vector
---@param velocity Vector
function Launcher:fire(from, velocity)
  local element = self.Element
  local items = element.Space:spawn(self.Prefab, from)
  for _, item in ipairs(items) do
    if item.Kind == "Body" then item.Velocity = velocity end
  end
  self.shotsFired = self.shotsFired + 1
  common.play(self.Sound, element)
  element:emit()
  element:signal("Fired", items[1])
  if self.Shots > 0 then orb.setCounter(self.Counter, self.Shots - self.shotsFired) end
  if self.shotsFired == self.Shots then element:signal("Empty") end
end

---Shows dots along the start of a shot's flight, or with no arguments takes them away.
---@param from? Vector
---@param velocity? Vector
function Launcher:showAim(from, velocity)
  if not from or not velocity then
    for _, dot in ipairs(self.dots) do dot:release() end
    self.dots = {}
    return
  end
  if from == self.shownFrom and velocity == self.shownVelocity and #self.dots > 0 then return end
  self.shownFrom, self.shownVelocity = from, velocity
  local gravity = common.gravityAt(self.Element)
  for i = 1, dotCount do
    self.dots[i] = self.dots[i] or self.Element.Space:getElements("StaticBody")[1]:create("Sprite",
      {Texture = "images/puff.png", Size = {18, 18}, Depth = 100, Color = {1, 1, 1, 1 - i / (dotCount + 4)}})
    local seconds = i * secondsBetweenDots
    self.dots[i].Position = from + velocity * seconds + gravity * (seconds * seconds / 2)
  end
end

return Launcher
