// Small worlds with one feature each. `breaks` names what must be gone after two seconds, so that no world passes by doing nothing.
const ground = 1000000;
const [a, b, c, d] = [1000001, 1000002, 1000003, 1000004];

const slab = (left, top, right, bottom, more = "Material='Ground'") =>
  `<Shape Type='Polygon' Points='${left} ${top}, ${right} ${top}, ${right} ${bottom}, ${left} ${bottom}' ${more}/>`;
const square = (more = "Material='Wood'") => slab(-20, -20, 20, 20, more);
const disc = (more = "Material='Wood'", radius = 20) => `<Shape Type='Circle' Size='${radius} 0' ${more}/>`;
const body = (id, position, content = square(), more = "") => `<Body ID='${id}' Position='${position}' ${more}>${content}</Body>`;
const joint = (type, bodyA, bodyB, more = "") => `<Joint Type='${type}' BodyA='${bodyA}' BodyB='${bodyB}' ${more}/>`;
const floor = slab(-500, 400, 1500, 450);
const zone = (more) => slab(0, 200, 800, 600, `Sensor='true' ${more}`);
const tiles = (rows, more = "") =>
  `<TileMap Name='map' Position='0 300' Tileset='tilesets/meadow.tileset.xml' ${more}>${rows.map((row, y) => `<Row Y='${y}'>${row}</Row>`).join("")}</TileMap>`;
const car = body(a, "100 350", slab(-60, -10, 60, 10), "Mass='4'") + [[b, -45], [c, 45]].map(([id, x]) =>
  body(id, `${100 + x} 380`, disc("Material='Stone'")) + joint("Wheel", a, id, `Position='${x} 30' Size='0 0' MotorSpeed='400' MotorForce='20000' Collide='false'`)).join("");
const wall = body(a, "200 300", slab(-40, -20, 40, 20, "Material='Stone'"), "Name='wall' Mass='4' Toughness='300'") +
  body(b, "180 300", square(""), "Name='left'") + body(c, "220 300", square(""), "Name='right'");
const tied = (type, more) => ({
  bodies: body(a, "200 100", "", "Name='beam' Mass='Infinity' Moment='Infinity'") + body(b, "280 160", disc(), "Name='load'"),
  physics: `<Constraint Type='${type}' A='beam' B='load' ${more}/>`,
});

export const worlds = {
  "free flight": { bodies: body(a, "0 0", disc(), "Velocity='200 -300'") + body(b, "0 100", square(), "GravityScale='-0.5' AngularVelocity='90'") },
  damping: { bodies: body(a, "0 0", disc(), "Velocity='400 0' Damping='1.5'"), space: "Damping='0.5'" },
  force: { bodies: body(a, "0 0", disc(), "UnderForce='true' Mass='2'") + body(b, "0 100"), space: "Force='300 -900'" },
  bounds: { bodies: body(a, "0 0", disc()), space: "Bounds='-100 -100 100 200'" },
  stack: { ground: floor, bodies: [a, b, c, d].map((id, i) => body(id, `200 ${380 - 40 * i}`)).join("") },
  bounce: { ground: floor, bodies: body(a, "200 200", disc("Material='Rubber'"), "Velocity='30 0'") },
  "tilted landing": { ground: floor, bodies: body(a, "200 300", square(), "Angle='20'") },
  "bounce off a Body": { bodies: body(a, "0 0", disc(""), "Velocity='40 0'") + body(b, "70 10", disc(""), "Mass='2'"), rules: "Gravity='0 0'" },
  "sliding down a slope": { ground: "<Shape Type='Polygon' Points='0 200, 800 600, 0 600' Material='Ground'/>", bodies: body(a, "108.9 232.1", square("Material='Ice'"), "Angle='26.565'") },
  "elastic ball": { ground: slab(-500, 400, 1500, 450, ""), bodies: body(a, "200 300", disc("")) },
  "concave Body": { ground: floor, bodies: body(a, "200 330", "<Shape Type='Polygon' Points='-40 -20, 40 -20, 40 30, 20 30, 20 0, -20 0, -20 30, -40 30' Material='Metal'/>") },
  "concave ground": { ground: "<Shape Type='Polygon' Points='0 300, 200 400, 400 300, 400 500, 0 500' Material='Ground'/>", bodies: body(a, "60 305", disc("Friction='1' Elasticity='0'")) },
  segment: { ground: "<Shape Type='Segment' Position='0 300' Size='900 500' Material='Ground'/>", bodies: body(a, "50 288", disc("Friction='1' Elasticity='0'")) },
  chain: { ground: "<Shape Type='Chain' Points='0 300, 150 370, 300 390, 450 370, 600 300' Material='Ground'/>", bodies: body(a, "40 294", disc("Friction='1' Elasticity='0'")) },
  "moving lines": { ground: floor, bodies: body(a, "200 350", "<Shape Type='Chain' Points='-30 -20, -30 10, 30 10, 30 -20' Material='Wood'/>") },
  "solid side": {
    ground: "<Shape Type='Chain' Points='0 300, 200 300, 400 300' SolidSide='Left' Material='Ground'/>",
    bodies: body(a, "100 360", disc("Elasticity='0'"), "Velocity='0 -400'"),
  },
  seams: { ground: [0, 100, 200, 300, 400, 500, 600].map((x) => slab(x, 400, x + 100, 450, "Elasticity='0'")).join(""), bodies: body(a, "30 380", square(""), "Velocity='137 0'") },
  slivers: {
    ground: "<Shape Type='Polygon' Position='600 300' Points='0 0, 100 0, 100 50, 50 50, 50 100, 49.95 100.05, 0 100' Material='Ground'/>" + slab(100, 300, 300, 300.1),
    bodies: body(a, "200 250") + body(b, "650 250") + body(c, "0 0", slab(-50, 0, 50, 0.1)),
  },
  pinwheel: { bodies: body(a, "300 300", slab(-100, -5, 100, 5), "Mass='Infinity' Moment='3000' AngularVelocity='20'") + body(b, "370 250", disc("Friction='1' Elasticity='0'")) },
  "Manual Body": { bodies: body(a, "200 400", slab(-100, 0, 100, 20), "Manual='true' Velocity='40 -30'") + body(b, "200 380") },
  "disabled and asleep": { bodies: body(a, "0 0", disc(), "Enabled='false'") + body(b, "100 0", disc(), "Asleep='true'") },
  sensor: { ground: floor + slab(0, 300, 400, 320, "Sensor='true'"), bodies: body(a, "200 250") },
  "collision layers": {
    ground: floor + slab(0, 300, 400, 320, "Material='Ground' CollisionLayers='20'"),
    bodies: body(a, "100 250") + body(b, "200 250", square("Material='Wood' CollisionLayers='20 30'")) + body(c, "300 250", square("Material='Wood' CollisionLayers='20' CollisionMask='3'")),
  },
  "collision groups": { ground: floor, bodies: [a, b].map((id, i) => body(id, `200 ${370 - 60 * i}`, square("Material='Wood' CollisionGroup='70000'"))).join("") },
  Materials: { ground: floor, bodies: ["Ice", "Wood", "Metal"].map((material, i) => body(a + i, `${300 * i} 380`, square(`Material='${material}'`), "Velocity='120 0'")).join("") },
  "combining rules": { ground: slab(-500, 400, 1500, 450, "Friction='0.1' Elasticity='0'"), bodies: body(a, "0 380", square(), "Velocity='200 0'"), rules: "CombineFriction='Average' FrictionScale='0.5'" },
  Pairs: { ground: floor, bodies: body(a, "0 380", square(), "Velocity='200 0'"), physics: "<Pair A='Wood' B='Ground' Friction='0.05'/>" },
  slick: { ground: floor, bodies: body(a, "0 380", square(), "Velocity='200 0' Slick='true'") },
  "one-way": {
    ground: floor + slab(0, 300, 600, 310, "Material='Ground' OneWay='true'"),
    bodies: body(a, "100 370", square(), "Velocity='0 -350'") + body(b, "200 250") + body(c, "300 250", square(), "DropsThrough='true'") +
      body(d, "400 370", slab(-10, -50, 10, -20, "Material='Wood'") + disc("Material='Wood'", 15), "Velocity='0 -260' Moment='Infinity'"),
  },
  conveyor: { ground: slab(-500, 400, 1500, 450, "Material='Ground' SurfaceVelocity='120 0'"), bodies: body(a, "0 380") },
  water: { ground: zone("ZoneDensity='2' ZoneDrag='2'"), bodies: body(a, "100 150", square(), "Mass='0.6' Angle='10'") + body(b, "300 150", disc(), "Mass='1.5'") },
  wind: { ground: zone("ZoneDrag='3' ZoneFlow='150 -200'"), bodies: body(a, "100 400") },
  "zone gravity": { ground: zone("ZoneGravity='0 30'") + slab(0, 200, 200, 600, "Sensor='true' ZoneGravity='-20 -20'"), bodies: body(a, "100 400") + body(b, "400 400") },
  planet: { ground: "<Shape Type='Circle' Position='400 300' Size='300 0' Sensor='true' ZoneGravity='0 0' ZonePull='900' ZoneFalloff='100'/>", bodies: body(a, "550 300", disc(), "Velocity='0 240'") },
  Pin: { bodies: body(a, "300 100", disc()) + joint("Pin", ground, a, "Position='200 100'") },
  "Slide as a rope": { bodies: body(a, "240 100", disc()) + joint("Slide", ground, a, "Position='200 100' Min='0' Max='120'") },
  "Slide as a strut": { bodies: body(a, "200 100", disc()) + joint("Slide", ground, a, "Position='200 300' Min='120' Max='400'") },
  "Pivot with limits": { bodies: body(a, "300 100") + joint("Pivot", ground, a, "Pivot='200 100' Lower='-10' Upper='40'") },
  "Pivot with a motor": { bodies: body(a, "300 100") + joint("Pivot", ground, a, "Pivot='200 100' MotorSpeed='-100' MotorForce='200000'") },
  Groove: { bodies: body(a, "200 100", disc()) + joint("Groove", ground, a, "Position='200 100' Groove='350 180'") },
  Spring: { bodies: body(a, "230 180", disc()) + joint("Spring", ground, a, "Position='200 100' Length='60' Frequency='1.5' DampingRatio='0.1'") },
  Weld: { bodies: body(a, "260 100") + body(b, "260 300") + joint("Weld", ground, a, "Position='200 100' Size='-60 0'") + joint("Weld", ground, b, "Position='200 300' Size='-60 0' Frequency='8' DampingRatio='0.5'") },
  Piston: { bodies: body(a, "200 300") + joint("Piston", ground, a, "Position='200 300' Size='0 0' Axis='1 -1' Lower='0' Upper='150' MotorSpeed='100' MotorForce='5000'") },
  Wheel: { ground: floor, bodies: car },
  "Wheel with limits": { bodies: body(a, "200 100", disc()) + joint("Wheel", ground, a, "Position='200 100' Size='0 0' Axis='0 1' Frequency='0.3' Lower='-10' Upper='30'") },
  Motor: { bodies: body(a, "200 100") + joint("Motor", ground, a, "Offset='300 50' MotorForce='1500' MotorTorque='9000'") },
  "Motor with a Grip": { bodies: body(a, "200 100", square(), "Velocity='300 0'") + joint("Motor", ground, a, "Offset='200 100' Grip='0 0' MotorForce='560' MotorTorque='100'") },
  Pulley: { bodies: body(a, "200 400") + body(b, "300 400", square(), "Mass='2.3'") + joint("Pulley", a, b, "OverA='200 100' OverB='300 100' Ratio='2'") },
  "Pulley that goes slack": {
    bodies: body(a, "200 400", square(), "Velocity='0 -200'") + body(b, "300 400", square(), "Mass='1.2'") + joint("Pulley", a, b, "OverA='200 0' OverB='300 0' Length='830'"),
  },
  Gear: {
    bodies: body(a, "200 100", disc()) + body(b, "260 100", disc("", 40)) + body(c, "260 160", disc("Sensor='true'")) +
      joint("Pivot", ground, a, "Pivot='200 100' MotorSpeed='200' MotorForce='200000'") + joint("Pivot", b, ground, "Pivot='260 100'") +
      joint("Gear", a, b, "Ratio='0.5' Collide='false'") + joint("Weld", b, c, "Position='0 60' Size='0 0'"),
  },
  "Gear on a rack": {
    bodies: body(a, "200 100", disc()) + body(b, "200 200") + joint("Pivot", ground, a, "Pivot='200 100' MotorSpeed='90' MotorForce='90000'") +
      joint("Piston", ground, b, "Position='200 200' Size='0 0' Axis='1 0'") + joint("Gear", a, b, "Ratio='0.7'"),
  },
  "Gear between wheels": { ground: floor, bodies: car.replace("MotorSpeed='400'", "MotorSpeed='200'") + joint("Gear", b, c, "Ratio='-1'") },
  "Pulley with a landing": {
    ground: floor,
    bodies: body(a, "200 370") + body(b, "300 300", square(), "Mass='2'") + joint("Pulley", a, b, "OverA='200 0' OverB='300 0'"),
  },
  bridge: {
    bodies: [0, 1, 2, 3, 4, 5].map((i) => body(a + i, `${120 + 40 * i} ${200 + 12 * Math.min(i + 0.5, 5.5 - i)}`, slab(-20, -4, 20, 4, "Material='Wood'"), `Angle='${i < 3 ? 16.7 : -16.7}' Damping='1'`)).join("") +
      [0, 1, 2, 3, 4, 5, 6].map((i) => joint("Pivot", i === 0 ? ground : a + i - 1, i === 6 ? ground : a + i, `Pivot='${100 + 40 * i} ${200 + 12 * Math.min(i, 6 - i)}' Collide='false'`)).join(""),
  },
  "Rope Constraint": tied("Rope", "Length='130'"),
  "Spring Constraint": tied("Spring", "Length='80' Stiffness='30' Damping='1'"),
  "Hinge Constraint": tied("Hinge", "Anchor='200 100'"),
  "Constraint that snaps": tied("Rope", "MaxForce='600'"),
  "Joint that snaps": {
    bodies: body(a, "300 100", disc()) + body(b, "600 100", disc()) + joint("Pin", ground, a, "Name='weak' Position='200 100' MaxForce='1000'") + joint("Pin", ground, b, "Name='strong' Position='500 100' MaxForce='2000'"),
    breaks: ["weak"],
  },
  Toughness: {
    ground: floor,
    bodies: body(a, "100 200", square(), "Name='dropped' Toughness='300'") + body(b, "200 360", square(), "Name='lowered' Toughness='300'") + body(c, "300 379.5", square(), "Name='placed' Toughness='1'"),
    breaks: ["dropped"],
  },
  Fracture: { ground: floor, bodies: wall, physics: "<Fracture Body='wall'><Piece Body='left'/><Piece Body='right'/></Fracture>", breaks: ["wall"] },
  "no strength": { ground: floor, bodies: body(a, "100 200", square(), "Toughness='1'"), rules: "Capabilities='gravity friction'" },
  tiles: { ground: tiles(["", "2 3 3 3 3 3 3 3 3 3 4"]), bodies: body(a, "30 328", square("Friction='0.1' Elasticity='0'"), "Velocity='200 0'") + body(b, "450 200", disc()) },
  "another scale and rate": { ground: floor, bodies: car, rules: "PixelsPerMetre='30' StepsPerSecond='90' Substeps='2'" },
};

/** What a loader must find by Name. Its own runner reports on each of these. */
export const named = {
  ground: floor + "<Shape Name='spawn' Type='Circle' Position='70 80' Size='8 0' Sensor='true'><Property Name='Wave' Type='Number' Value='3'/>" +
    "<Property Name='Motto' Type='Text' Value='\"谷\" \\u0041 ]]&#10;'/><Property Name='Open' Type='Bool' Value='false'/></Shape>" + tiles(["2 4"]),
  bodies: body(a, "300 380", `${square()}<Sprite Name='hat' Position='0 -30' Size='20 20' Texture='images/crate.png' TileSize='10 10'/>`, "Name='crate'") +
    "<Instance ID='5000001' Name='prize' File='parts/coin.prefab.xml' Position='500 100'/>",
};

/** Each runner removes what is named "doomed" from within a step, and pushes what is named "pushed" at 100 px/s². */
export const steered = {
  rules: "Substeps='3'",
  ground: floor + slab(0, 200, 200, 220, "Name='doomed'") + slab(0, 0, 900, 400, "Name='doomed' Sensor='true' ZoneFlow='500 0' ZoneDrag='0.01'"),
  bodies: body(a, "100 180", square(), "Name='faller'") +
    body(b, "0 -100", square() + disc("Name='doomed'"), "Name='pushed' Mass='5' GravityScale='0'") +
    "<Instance ID='5000001' Name='doomed' File='parts/enemy.prefab.xml' Position='500 100'/>",
};

/** Each runner drops a ball of its own, of radius 10, from 300 300 onto this ground, and reports it as "own". */
export const hosting = { ground: floor, bodies: "" };

export function xmlOf({ ground: shapes = "", bodies, physics = "", rules = "", space = "" }) {
  return `<World><Physics ${rules}>${physics}</Physics><Layer><WorldSpace ${space}>
    <StaticBody ID='${ground}'>${shapes}</StaticBody>${bodies}</WorldSpace></Layer></World>`;
}
