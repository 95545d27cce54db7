local childrenOf = require((...):match("^(.*%.)") .. "thing").childrenOf

local alignments = {[0] = "left", [0.5] = "center", [1] = "right"}
local blendModes = {Alpha = "alpha", Add = "add", Subtract = "subtract", Multiply = "multiply", Screen = "screen"}

---@type table<string, love.Image>
local images = {}
--- The Sprites and TileMaps of each Layer, from the back to the front.
---@type table<orbsmith.Layer, {index: integer, meshes: love.Mesh[]}[]>
local picturesOf = setmetatable({}, {__mode = "k"})

---@param node orbsmith.Node
---@return love.Mesh
local function meshOf(node)
  local vertices = {}
  for _, place in ipairs(node.Places) do
    for i, corner in ipairs(node.Corners) do
      vertices[#vertices + 1] = {place[1] + corner[1], place[2] + corner[2], unpack(node.Texels[i])}
    end
  end
  local mesh = love.graphics.newMesh(vertices, "triangles", "static")
  if node.Texture ~= "" then
    images[node.Texture] = images[node.Texture] or love.graphics.newImage(node.Texture)
    images[node.Texture]:setFilter("linear", node.Smooth and "linear" or "nearest")
    mesh:setTexture(images[node.Texture])
  end
  return mesh
end

--- A picture names its Thing by index, since holding it would keep the Layer alive.
---@param layer orbsmith.Layer
---@return {index: integer, meshes: love.Mesh[]}[]
local function gatherPictures(layer)
  local pictures = {}
  for index, thing in ipairs(layer.things) do
    local meshes = {}
    for _, node in ipairs(childrenOf(thing.data, "Mesh")) do
      meshes[#meshes + 1] = #node.Corners > 0 and meshOf(node) or nil
    end
    pictures[#pictures + 1] = thing.data.DrawOrder and {index = index, meshes = meshes}
  end
  table.sort(pictures, function(a, b) return layer.things[a.index].data.DrawOrder < layer.things[b.index].data.DrawOrder end)
  return pictures
end

---@param thing orbsmith.Thing
---@param meshes love.Mesh[]
---@param opacity number
local function drawThing(thing, meshes, opacity)
  local data, angle, x, y = thing.data, thing.body:getAngle(), thing.body:getPosition()
  local red, green, blue, alpha = unpack(data.Color)
  love.graphics.setBlendMode(blendModes[data.BlendingMode], data.BlendingMode == "Multiply" and "premultiplied" or "alphamultiply")
  love.graphics.setColor(red, green, blue, alpha * opacity)
  for _, mesh in ipairs(meshes) do
    love.graphics.draw(mesh, x, y, angle)
  end
  if data.TextPosition then
    local font = love.graphics.getFont()
    x, y = thing.body:getWorldPoint(unpack(data.TextPosition))
    love.graphics.setColor(data.TextColor[1], data.TextColor[2], data.TextColor[3], data.TextColor[4] * alpha * opacity)
    local width, lines = font:getWrap(data.Text, 1e6)
    love.graphics.printf(data.Text, x, y, width + 1, alignments[data.TextAnchor[1]], angle, 1, 1,
      data.TextAnchor[1] * width, data.TextAnchor[2] * #lines * font:getHeight())
  end
end

--- Where the Layer's point 0 is on the screen along one axis, once for each time that it repeats.
---@param level orbsmith.Level
---@param layer orbsmith.Layer
---@param axis 1|2
---@param zoom number
---@return number[]
local function originsOf(level, layer, axis, zoom)
  local screen, period = level.data.Resolution[axis], layer.data.Repeat[axis]
  local scrolled = layer.data.Fixed and 0 or level.camera[axis] * layer.data.Parallax[axis]
  local centre = layer.space.Position[axis] + (period > 0 and scrolled % period or scrolled)
  local origins, eachWay = {}, period > 0 and math.min(math.ceil(screen / zoom / period) + 1, 32) or 0
  for i = -eachWay, eachWay do
    origins[#origins + 1] = screen / 2 + (i * period - centre) * zoom
  end
  return origins
end

--- Draws what the camera sees, as large as fits in the window.
---@param level orbsmith.Level
return function(level)
  local width, height = unpack(level.data.Resolution)
  local scale = math.min(love.graphics.getWidth() / width, love.graphics.getHeight() / height)
  local left, top = (love.graphics.getWidth() - scale * width) / 2, (love.graphics.getHeight() - scale * height) / 2
  love.graphics.push("all")
  love.graphics.setScissor(left, top, scale * width, scale * height)
  love.graphics.clear(level.data.Background)
  for _, layer in ipairs(level.layers) do
    local zoom = layer.data.Fixed and 1 or level.data.Zoom
    picturesOf[layer] = picturesOf[layer] or gatherPictures(layer)
    for _, y in ipairs(originsOf(level, layer, 2, zoom)) do
      for _, x in ipairs(originsOf(level, layer, 1, zoom)) do
        love.graphics.replaceTransform(love.math.newTransform(left + scale * x, top + scale * y, 0, scale * zoom))
        for _, picture in ipairs(picturesOf[layer]) do
          if layer.things[picture.index]:isShown() then
            drawThing(layer.things[picture.index], picture.meshes, layer.data.Opacity)
          end
        end
      end
    end
  end
  love.graphics.pop()
end
