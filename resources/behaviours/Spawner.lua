local common = require("behaviours.lib.common")

local Spawner = orb.behaviour{
  help = "Makes copies of a prefab at its own place, on a timer.",
  on = {"Shape", "Body", "Sprite"},
  signals = {"Spawned"},
  {"Prefab", "prefabs/crate.prefab.xml", type = "Prefab", help = "What it makes."},
  {"Every", 2, unit = "s", min = 0.01, help = "The time between one and the next. The first comes at once."},
  {"Velocity", {0, 0}, unit = "px/s", help = "How fast each one starts."},
  {"Most", 20, type = "Integer", min = 1, max = 10000, help = "With this many in play, the oldest goes to make room."},
  {"Total", 0, type = "Integer", min = 0, help = "It stops after this many. 0 never stops."},
  {"Sound", type = "Sound", help = "Plays for each one."},
}

function Spawner:OnLoad()
  self.made, self.count, self.waitLeft = {}, 0, 0
  if self.Element.Kind == "Shape" then common.makePassable(self.Element) end
end

---@param dt number
function Spawner:OnUpdate(dt)
  if self.waitLeft < dt / 2 and self.Prefab ~= "" and (self.Total == 0 or self.count < self.Total) then
    self.waitLeft = self.waitLeft + self.Every
    self:spawn()
  end
  self.waitLeft = math.max(self.waitLeft - dt, -dt)
end

function Spawner:spawn()
  local element = self.Element
  for i = #self.made, 1, -1 do
    if not self.made[i][1].Alive then table.remove(self.made, i) end
  end
  while #self.made >= self.Most do table.remove(self.made, 1):release() end

  local items = element.Space:spawn(self.Prefab, common.centreOf(element))
  if #items == 0 then return end
  for _, item in ipairs(items) do
    if item.Kind == "Body" then item.Velocity = item.Velocity + self.Velocity end
  end
  table.insert(self.made, items)
  self.count = self.count + 1
  common.play(self.Sound, element)
  element:emit()
  element:signal("Spawned", items[1])
end

return Spawner
