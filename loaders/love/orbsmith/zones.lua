local numbers = require((...):match("^(.*%.)") .. "numbers")

--- The Part's outline, about the centre of a body.
---@param part orbsmith.Part
---@param body love.Body
---@return number[][]
local function cornersOf(part, body)
  local corners = {}
  for i, point in ipairs(part.def.Outline) do
    local x, y = part.actor.body:getWorldPoint(point[1], point[2])
    corners[i] = {x - body:getX(), y - body:getY()}
  end
  return corners
end

--- The area, and the area times its centre.
---@param polygon number[][]
---@return number area, number x, number y
local function measure(polygon)
  local area, x, y = 0, 0, 0
  for i, from in ipairs(polygon) do
    local to = polygon[i % #polygon + 1]
    local cross = from[1] * to[2] - from[2] * to[1]
    area, x, y = area + cross / 2, x + (from[1] + to[1]) * cross / 6, y + (from[2] + to[2]) * cross / 6
  end
  return area, x, y
end

--- The part of one convex polygon that is inside another.
---@param polygon number[][]
---@param window number[][]
---@return number[][]
local function clipped(polygon, window)
  for side, start in ipairs(window) do
    local stop, kept = window[side % #window + 1], {}
    local x, y = stop[1] - start[1], stop[2] - start[2]
    for i, from in ipairs(polygon) do
      local to = polygon[i % #polygon + 1]
      local depth, later = x * (from[2] - start[2]) - y * (from[1] - start[1]), x * (to[2] - start[2]) - y * (to[1] - start[1])
      kept[#kept + 1] = depth >= 0 and from or nil
      if depth * later < 0 then
        local share = depth / (depth - later)
        kept[#kept + 1] = {from[1] + (to[1] - from[1]) * share, from[2] + (to[2] - from[2]) * share}
      end
    end
    polygon = kept
  end
  return polygon
end

---@param actor orbsmith.Actor
---@param zones orbsmith.Part[]
---@param gravityX number
---@param gravityY number
local function applyFluids(actor, zones, gravityX, gravityY)
  local body, seconds, solids, wholeArea = actor.body, actor.layer.seconds, {}, 1e-9
  for _, part in ipairs(actor.parts) do
    if not part.shape.Sensor then
      solids[#solids + 1] = cornersOf(part, body)
      wholeArea = wholeArea + measure(solids[#solids])
    end
  end
  local mass, drag, twist, pushX, pushY = body:getMass(), 0, 0, 0, 0
  for _, zone in ipairs(zones) do
    local window, density = cornersOf(zone, body), zone.shape.ZoneDensity / actor.layer.physics.PixelsPerMetre ^ 2
    local flowX, flowY = zone.actor.body:getWorldVector(unpack(zone.shape.ZoneFlow))
    for _, solid in ipairs(solids) do
      local area, x, y = measure(clipped(solid, window))
      local share, lift = zone.shape.ZoneDrag * area / wholeArea, density * area / mass
      drag, twist = drag + share, twist - density * (x * gravityY - y * gravityX)
      pushX, pushY = pushX + flowX * share - gravityX * lift, pushY + flowY * share - gravityY * lift
    end
  end
  -- This is the exact solution over the substep, so that no drag overshoots.
  local damped = drag > 1e-6 and (1 - math.exp(-drag * seconds)) / (drag * seconds) or 1
  local speedX, speedY = body:getLinearVelocity()
  if not actor.isPinwheel then
    body:applyForce(mass * ((actor.pullX + pushX - speedX * drag) * damped - actor.pullX),
      mass * ((actor.pullY + pushY - speedY * drag) * damped - actor.pullY))
  end
  body:applyTorque((twist - body:getInertia() * body:getAngularVelocity() * drag) * damped)
end

---@param actor orbsmith.Actor
---@param zone orbsmith.Part
---@return boolean
local function feels(actor, zone)
  local meets = #actor.parts == 0
  for _, part in ipairs(actor.parts) do
    meets = meets or part:meets(zone)
  end
  return meets and zone.actor ~= actor and zone.actor.body:isActive()
end

--- Sets the Actor's pull, and pushes it as water and wind do.
---@param actor orbsmith.Actor
---@param layer orbsmith.Layer
return function(actor, layer)
  local body, zones, seen, smallest = actor.body, {}, {}, nil
  local gravityX, gravityY = 0, 0
  for _, zone in ipairs(layer.zones) do
    local shape = zone.shape
    zones[#zones + 1] = feels(actor, zone) and zone or nil
    if zones[#zones] == zone and not seen[shape] and not actor.isPinwheel and zone.fixture:testPoint(body:getPosition()) then
      seen[shape] = true
      smallest = shape.ZoneGravity and not (smallest and smallest.ZoneArea <= shape.ZoneArea) and shape or smallest
      local x, y = zone.actor.body:getWorldPoint(unpack(shape.ZoneCentre))
      local away = math.max(numbers.length(x - body:getX(), y - body:getY()), 1)
      local pull = shape.ZonePull * math.min(1, numbers.orInfinity(shape.ZoneFalloff) / away) ^ 2 / away
      gravityX, gravityY = gravityX + (x - body:getX()) * pull, gravityY + (y - body:getY()) * pull
    end
  end
  local x, y = unpack(smallest and smallest.ZoneGravity or {layer.world:getGravity()})
  gravityX, gravityY = gravityX + x * body:getGravityScale(), gravityY + y * body:getGravityScale()
  local push = actor.thing.data.UnderForce and 1 / body:getMass() or 0
  actor.pullX, actor.pullY = gravityX + layer.space.Force[1] * push, gravityY + layer.space.Force[2] * push
  if #zones > 0 and body:isAwake() then
    applyFluids(actor, zones, gravityX, gravityY)
  end
end
