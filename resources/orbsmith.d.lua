---@meta
-- Made from the bindings by ./dev generate, for the Lua language server.

---@alias Vector {x: number, y: number, length: (fun(self): number), normalized: (fun(self): Vector), dot: (fun(self, other: Vector): number)}|number[]
---@alias Color {r: number, g: number, b: number, a: number}|number[]
---@alias Box {left: number, top: number, right: number, bottom: number}|number[]
---@alias Region {x: number, y: number, w: number, h: number}|number[]
---@alias Tile {Number: integer, Flips: string, Class: string, Terrain: string, Material: string, Properties: table<string, any>}
---@alias Contact {shape: Element, point: Vector, normal: Vector, impulse: number, cell: Vector?, tile: Tile?}
---@alias Behaviour table<string, any>
---@alias Change {ends: number}
---@alias Easing "Linear"|"In"|"Out"|"InOut"
---@alias List Element[]|Element

---@class Layer
---@field Name string For people and queries.
---@field Visible boolean Off hides the Layer, in the game too. Physics goes on.
---@field Locked boolean On keeps the Layer from being clicked or drawn on.
---@field Opacity number Fades each of its Sprites.
---@field Parallax Vector How fast it scrolls with the Camera: below 1 looks far, and above 1 near.
---@field Fixed boolean Ignores the Camera and the Zoom, for menus and scores.
---@field Repeat Vector Draws the Layer's pictures again at this distance, for ever. 0 does not repeat that way.
---@field File string Makes it a shared Layer, whose content is in this *.layer.xml.

---@class World
---@field Gravity Vector
---@field Version integer The version of the file format.
---@field Name string The level's title.
---@field Resolution Vector The size of the game's picture.
---@field Background Color The colour behind every Layer.
---@field Music string Loops while the world plays, and goes on into a next world that has the same.
---@field MusicVolume number 1 is as it was recorded.
---@field GridSize number The side of a square of the editor's grid.
---@field Camera Vector Moves the view of every Layer that is not Fixed.
---@field Zoom number Magnifies every Layer that is not Fixed.
---@field CameraTarget Element? A Body that the view follows.
---@field CameraLag number The time in which the view closes 63% of the way to its target.
---@field CameraBounds Box? A box that the view stays inside.
---@field AreaSize number The side of the squares in which a streamed world is loaded.
---@field ActionRange number Only the Areas this near to the middle of the view are loaded. 0 loads everything.

---@class Element
---@field Alive boolean
---@field Kind string
---@field Parent Element?
---@field Children List
---@field Space Element
---@field Layer Layer
---@field Properties table<string, any>
---@field ID integer Unique in the file, and within the range of its kind.
---@field Name string For people and queries. It need not be unique.
---@field Tileset string The *.tileset.xml whose tiles it shows.
---@field Position Vector Where the cell 0 0 begins, on its Body.
---@field Scale Vector Scales its cells and its tiles. Below 0 mirrors.
---@field Rotation number Turns it clockwise about its Position.
---@field Collision "Outlines"|"AllTiles"|"None" Outlines: each tile collides by its outline. AllTiles: one with none fills its cell.
---@field Material string For tiles that name none. Blank is Wood on a Body that falls, and else Ground.
---@field Depth number Higher is in front, within its Layer.
---@field Color Color Tints its tiles.
---@field Sensor boolean No tile blocks anything, but each reports what overlaps it.
---@field OneWay boolean Every tile is solid only from its Body's upper side.
---@field CollisionGroup integer As for a Shape.
---@field CollisionLayers string As for a Shape.
---@field CollisionMask string? As for a Shape.
---@field CellSize Vector? The size of a cell before Scale. Unset, the tileset's TileSize.
---@field Layout "Square"|"Isometric"|"OddRows"|"EvenRows"|"OddColumns"|"EvenColumns" How the cells lie. The last four shift those rows or columns by half a cell.
---@field HexSide number Above 0, shifted rows or columns are hexagons with flat sides of this length.
---@field TileOrder "RightDown"|"RightUp"|"LeftDown"|"LeftUp" The way in which tiles that overlap are drawn.
---@field BlendingMode "Alpha"|"Add"|"Subtract"|"Multiply"|"Screen" As for a Sprite.
---@field Visible boolean Off hides it and its children. Physics goes on.
---@field Locked boolean On keeps it and its children from being clicked on the canvas.
---@field Group string A path such as Tower/Top. What shares one is handled as one in the editor.
---@field Class string Names a set of custom properties that the project defines.
---@field Meta string Free text for your own use.
---@field Size Vector Width and height. With Clip, 0 0 covers the Shape.
---@field Pivot Vector The point that it turns about, as a fraction of its Size.
---@field Texture string A png, jpg, bmp, gif or tga, relative to the project.
---@field TextureTile Vector How many times the Texture repeats across and down.
---@field TileSize Vector? The size of one repeat, in place of TextureTile, so that it never stretches.
---@field TextureRegion Region? The part of the Texture to show. Unset, all of it.
---@field Smooth boolean Off shows each texel as a sharp square, for pixel art.
---@field Frames Vector The columns and rows of an animation in the region.
---@field Frame integer The one that shows first, counted along the rows from 0. It wraps round.
---@field FrameRate number Frames a second, looping. 0 stands still, and below 0 runs backward.
---@field Playing string The Name of the Clip that it shows, in place of Frame and FrameRate.
---@field FlipHorizontal boolean Mirrors the Texture left to right, but not the children.
---@field FlipVertical boolean Mirrors the Texture top to bottom, but not the children.
---@field Clip boolean On a Shape, draws only inside it. On a Segment or Chain, a strip as thick as Size's Y (0: 8).
---@field EdgeAngle number With Clip, above 0: a strip along the Shape's edges that face up, to within this angle.
---@field Shader string A pixel shader named in shaders/shader_registry.xml.
---@field Text string Drawn over the Sprite, with a small shadow. It may have several lines.
---@field TextColor Color Of the Sprite's own Color, only the alpha reaches the text.
---@field Font string A font named in fonts/font_registry.xml.
---@field TextAlign "TopLeft"|"Top"|"TopRight"|"Left"|"Center"|"Right"|"BottomLeft"|"Bottom"|"BottomRight" Where in the Sprite the text sits.
---@field TextWrap boolean Breaks lines between words, to keep within the Sprite's width.
---@field TextScaling boolean Off keeps the text at its own size however the Sprite is scaled.
---@field Type "Pin"|"Slide"|"Pivot"|"Groove"|"Spring"|"Weld"|"Piston"|"Wheel"|"Motor"|"Pulley"|"Gear" How it holds the two Bodies.
---@field BodyA Element? A Body of this WorldSpace, or its StaticBody.
---@field BodyB Element? Another Body of this WorldSpace, or its StaticBody.
---@field Ratio number B turns this many times as fast as A, the other way. Below 0 is a belt. On a Piston, a pixel counts as a degree.
---@field Collide boolean Whether the two Bodies still collide with each other.
---@field MaxForce number Above this force it breaks. One kilogram weighs 500 under the default Gravity.
---@field OverA Vector The world point that the rope runs over, on A's side. Left out, 100 px above A's anchor.
---@field OverB Vector The same on B's side.
---@field Length number? Recorded by a world saved in motion. Unset, what it is at the start. B's side of a Pulley counts Ratio times.
---@field Offset Vector Where it drives B, in BodyA's coordinates. Left out, where B is.
---@field MotorForce number The most force that it can exert.
---@field MotorTorque number The most torque that it can exert.
---@field Correction number The part of the way that it tries to make up in a step. 0 is plain friction.
---@field Grip Vector? Set, it is plain friction between Offset and this point of BodyB.
---@field RestAngle number? B's Angle minus A's at rest. Unset, what it is at the start.
---@field Axis Vector The direction in which B slides, in BodyA's coordinates.
---@field Frequency number How fast it springs: higher is stiffer. At 0 a Weld is rigid, and the others are slack.
---@field DampingRatio number 0 bounces on and on, and 1 settles without a bounce.
---@field Lower number How far B may go back from where it rests.
---@field Upper number How far B may go on from where it rests.
---@field MotorSpeed number The speed at which the motor drives B. At 0 it is a brake.
---@field Throttle number Multiplies the MotorSpeed. Wires and Drivers work a motor by it, and at 0 the motor waits.
---@field Groove Vector The end of the slot that starts at Position, in BodyA's coordinates.
---@field Gap Vector Recorded by a world saved in motion: B's hinge point minus Pivot.
---@field Cuttable boolean A script's space:cut can part it, as it does the hinges of a Rope.
---@field Min number The least distance between the anchors. Left out, their distance.
---@field Max number The greatest distance between the anchors. Left out, Min + 100.
---@field Points Vector[] A line through these. It is a hollow loop if it ends on its first point.
---@field Curve string Takes the place of Points where some are smooth. After a point may come smooth or corner, and after that its two tangents.
---@field SolidSide "Both"|"Left"|"Right" Things pass through from the other side. Left is the top of a Chain that was drawn from left to right.
---@field Friction number Grip. The values of two touching Shapes are multiplied.
---@field Elasticity number Bounce: 1 loses nothing. The values of two Shapes are multiplied.
---@field SurfaceVelocity Vector Carries what touches it, through Friction, as a conveyor does.
---@field ZoneGravity Vector? On a Sensor: replaces gravity for Bodies whose centre is inside.
---@field ZoneDensity number On a Sensor: what is less dense than this floats in it. Water is 1.
---@field ZoneDrag number On a Sensor: slows what is in it, by how much of that is inside.
---@field ZoneFlow Vector On a Sensor: the velocity toward which ZoneDrag pulls, as a current or a wind.
---@field ZonePull number On a Sensor: draws Bodies toward its centre. Below 0 pushes them away.
---@field ZoneFalloff number? Beyond this distance ZonePull fades with its square, as a planet's does. Unset, it is even.
---@field Angle number Clockwise. It never wraps.
---@field Mass number Shapes never change it. Infinity pins the Body in place.
---@field Moment number How hard it is to turn. Infinity holds whatever AutoMoment says.
---@field AutoMoment boolean Works out the Moment from the Mass and the Shapes.
---@field Manual boolean Moves only by its own Velocity and AngularVelocity, and pushes what it meets.
---@field Toughness number One hit with an impulse above this breaks it. Resting weight is no hit.
---@field Velocity Vector How fast it moves at the start.
---@field AngularVelocity number How fast it turns at the start, clockwise.
---@field Damping number Slows its motion, on top of the WorldSpace's Damping.
---@field AngularDamping number Slows its spin, on top of the WorldSpace's Damping.
---@field GravityScale number Multiplies gravity: 0 floats, and below 0 rises.
---@field Bullet boolean Never passes through other moving Bodies, however fast. Slower to simulate.
---@field Asleep boolean Stays still until something touches it.
---@field Enabled boolean Off takes it out of the simulation and the game's picture.
---@field UnderForce boolean The WorldSpace's Force pushes it.
---@field Slick boolean Nothing grips it or bounces off it, whatever the Materials.
---@field DropsThrough boolean OneWay Shapes do not hold it.
---@field Flags string Words with spaces between them, for queries.
---@field Gravity Vector? This Layer's own gravity. Unset, the World's applies.
---@field Force Vector Pushes the Bodies that have UnderForce, at every step.
---@field Bounds Box? A Body whose centre leaves this box is disabled. Unset, the coordinate limit.
local Element = {}

---@class orb
---@field world World
orb = {}

---The first Element with this Name, in document order.
---@param name string
---@return Element?
function orb.find(name) end

---The Element with this ID.
---@param id integer
---@return Element?
function orb.get(id) end

---Runs XPath 1.0 over the live world, default values included. A count or a string comes back as such.
---@param xpath string
---@return List
function orb.getElements(xpath) end

---The Bodies whose Flags have all of these words.
---@param flags string
---@return List
function orb.withAllFlags(flags) end

---The Bodies whose Flags have any of these words.
---@param flags string
---@return List
function orb.withAnyFlags(flags) end

---A vector, with arithmetic and the methods length, normalized and dot.
---@param x number
---@param y number
---@return Vector
function orb.vec(x, y) end

---Starts a coroutine, which runs at once until it pauses.
---@param body function
---@param ... any
function orb.run(body, ...) end

---Waits for seconds, rounded up to whole steps, or for a gradual change to end. 0 is one step.
---@param wait? number|Change
function orb.pause(wait) end

---Simulated seconds since the run began, across worlds.
---@return number
function orb.time() end

---Whether a key or a mouse button is held.
---@param key string
---@return boolean
function orb.keyDown(key) end

---The pointer, in pixels of the Resolution.
---@return Vector
function orb.mouse() end

---After this step, ends the world and starts another. Only globals, counters, the time and a test script go on. With no path, this world starts again, with the counters that it began with.
---@param path? string
function orb.loadWorld(path) end

---Ends the run after this step.
function orb.quit() end

---For a test: the key goes down on the next step.
---@param key string
function orb.pressKey(key) end

---For a test: the key goes up on the next step.
---@param key string
function orb.releaseKey(key) end

---For a test: the pointer moves there on the next step.
---@param x number
---@param y number
function orb.moveMouse(x, y) end

---From the next step, Areas stream round this point of the camera's Layer. With no point, round the view again.
---@param x? number
---@param y? number
function orb.setCenterOfAction(x, y) end

---The Areas in range that have content or properties. Each has X, Y, Space and Properties.
---@return table
function orb.loadedAreas() end

---Runs XPath from this Element.
---@param xpath string
---@return List
function Element:getElements(xpath) end

---Adds a child. A Shape or a Joint needs a Type.
---@param kind string
---@param properties? table
---@return Element
function Element:create(kind, properties) end

---Copies it, with its children and handlers, to the end of its parent.
---@return Element
function Element:clone() end

---Removes it at once, with its children and Joints. Its queued events are dropped, and its paused coroutines end.
function Element:release() end

---Binds, replaces or removes a handler.
---@param event string
---@param handler? function
function Element:setEventHandler(event, handler) end

---Adds a copy of a prefab's file. The list has its Bodies first, and then its Joints and static parts.
---@param prefab string
---@param position? Vector
---@param angle? number
---@return List
function Element:spawn(prefab, position, angle) end

---Moves it at once. A Manual Body pushes what it meets, unless it goes over 1.8 m in a substep.
---@param dx number
---@param dy number
function Element:move(dx, dy) end

---Moves it gradually, and returns at once with a handle for orb.pause.
---@param x number
---@param y number
---@param seconds? number
---@param easing? Easing
---@return Change
function Element:moveTo(x, y, seconds, easing) end

---Adds to its Size gradually.
---@param dx number
---@param dy number
---@param seconds? number
---@param easing? Easing
---@return Change
function Element:grow(dx, dy, seconds, easing) end

---Turns a Body or a Sprite gradually.
---@param degrees number
---@param seconds? number
---@param easing? Easing
---@return Change
function Element:rotateTo(degrees, seconds, easing) end

---Fades a Sprite, or every Sprite on anything else.
---@param alpha number
---@param seconds? number
---@param easing? Easing
---@return Change
function Element:fadeTo(alpha, seconds, easing) end

---Adds a Constraint, with the fields of the physics block. A and B are Bodies or their Names.
---@param fields table
function orb.addConstraint(fields) end

---Pushes for one step, at its centre or at a world point.
---@param force Vector
---@param point? Vector
function Element:applyForce(force, point) end

---Changes its momentum at once.
---@param impulse Vector
---@param point? Vector
function Element:applyImpulse(impulse, point) end

---Twists it clockwise for one step.
---@param torque number
function Element:applyTorque(torque) end

---The solid Shapes that it touches. Each normal points from the Body, so ground has a normal.y near 1.
---@return Contact[]
function Element:contacts() end

---Like a raycast, but it sees only what this Body would collide with on that way.
---@param from Vector
---@param to Vector
---@return Contact?
function Element:probe(from, to) end

---The Shapes and TileMaps that meet a box.
---@param left number
---@param top number
---@param right number
---@param bottom number
---@return List
function Element:query(left, top, right, bottom) end

---The first solid Shape or tile on a line, with its outward normal.
---@param from Vector
---@param to Vector
---@return Contact?
function Element:raycast(from, to) end

---Pushes Bodies outward, by less with distance. It breaks those whose Toughness is below their push.
---@param point Vector
---@param radius number
---@param impulse number
function Element:explode(point, radius, impulse) end

---Parts the Rope at its hinge that is nearest to the point, within 30 px or the given reach. True if it cut one.
---@param point Vector
---@param reach number?
---@return boolean
function Element:cut(point, reach) end

---Adds to its gravity.
---@param more Vector
function Element:adjustGravity(more) end

---Puts its gravity back as it was authored.
function Element:resetGravity() end

---The pointer, in its coordinates.
---@return Vector
function Element:mouse() end

---The tile in a cell: its Number, Flips, Class, Terrain, Material and Properties.
---@param cell Vector
---@return Tile?
function Element:getTile(cell) end

---Puts a tile in a cell, or empties it. The flips are any of the letters h, v and d.
---@param cell Vector
---@param number? integer
---@param flips? string
function Element:setTile(cell, number, flips) end

---Fills a cell with a terrain, or empties it, and fits the edges round it.
---@param cell Vector
---@param terrain? string
function Element:setTerrain(cell, terrain) end

---The column and the row under a world point.
---@param point Vector
---@return Vector
function Element:cellAt(point) end

---The middle of a cell, in the world.
---@param cell Vector
---@return Vector
function Element:cellPosition(cell) end

---The first and the last column and row that hold a tile.
---@return Box?
function Element:cellBounds() end

---Declares the Behaviour of this file, and gives the table for its methods.
---@param declaration table
---@return table
function orb.behaviour(declaration) end

---A counter's value. It is 0 at first, and lasts from world to world.
---@param name string
---@return number
function orb.counter(name) end

---Sets a counter. Wires and the Text of Sprites follow it.
---@param name string
---@param value number
function orb.setCounter(name, value) end

---Whether an action of the project, or a key, is held.
---@param input string
---@return boolean
function orb.held(input) end

---Whether an action or a key has gone down in this step.
---@param input string
---@return boolean
function orb.pressed(input) end

---Its Behaviour of that Type, with the parameters as fields.
---@param type string
---@return Behaviour?
function Element:behaviour(type) end

---Sets off its Wires that wait for this Signal.
---@param name string
---@param other? Element
function Element:signal(name, other) end

---Starts its Behaviours, Emitters, Sounds and motors, and those of its parts.
function Element:start() end

---Stops them.
function Element:stop() end

---Breaks a Body or a Joint, as a hard hit would.
function Element:shatter() end

---The upright box round its solid Shapes, or round all of it if it has none.
---@return Box
function Element:bounds() end

---Where a point of its own coordinates is in its Layer.
---@param point Vector
---@return Vector
function Element:toLayer(point) end

---The Joints that have it at either end.
---@return List
function Element:joints() end

---Plays a sound. The options are Volume, Pitch, Pan, Range, At (an Element) and Loop. A loop gives a number for stopSound.
---@param path string
---@param options? table
---@return integer?
function orb.playSound(path, options) end

---Ends a loop. The end of the world does too.
---@param loop integer
function orb.stopSound(loop) end

---Shakes the view.
---@param pixels number
---@param seconds? number
function orb.shake(pixels, seconds) end

---Plays a Clip on each of its Sprites that has it. False if none has.
---@param name string
---@param restarts? boolean
---@return boolean
function Element:playClip(name, restarts) end

---Sets off a burst from its Emitters of that Name, or from all of them.
---@param name? string
---@param count? integer
function Element:emit(name, count) end
