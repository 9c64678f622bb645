const phases = [["idle", "#6b7480"], ["approaching", "#1565c0"], ["waiting", "#a15c00"], ["engaging", "#7b1fa2"], ["engaged", "#2e7d32"]];
byId("legend").append(...phases.map(([name, colour]) => html("b", { style: `color: ${colour}` }, `● ${name} `)));

// In centimetres.
function drawScene(canvas, scene, index) {
  const pen = canvas.getContext("2d"), { people, fires } = scene.frames[index], scale = canvas.width / 1400;
  const disc = (colour, [x, y], radius) => { pen.beginPath(); pen.arc(x, y, radius, 0, 7); pen.fillStyle = colour; pen.fill(); };
  pen.setTransform(scale, 0, 0, scale, 480 * scale, canvas.height / 2);
  pen.fillStyle = "#f3f4f6";
  pen.fillRect(-480, -500, 1400, 1000);
  pen.fillStyle = "#39424e";
  if (scene.hasDoor) [data.halfDoor, -data.halfDoor - 500].forEach(y => pen.fillRect(-5, y, 10, 500));
  fires.forEach(fire => { disc("#e5533d", fire, 36); disc("#ffc93c", fire, 18); });
  Object.assign(pen, { font: "bold 32px sans-serif", textAlign: "center", textBaseline: "middle" });
  people.forEach(([feet, phase], at) => {
    disc(phases[phase][1], feet, data.radius);
    pen.fillStyle = "#fff";
    pen.fillText(scene.hasElder && at === people.length - 1 ? "E" : at + 1, feet[0], feet[1] + 2);
  });
}

for (const scene of data.scenes) {
  const canvas = html("canvas", { width: 980, height: 630, role: "img", "aria-label": scene.caption });
  const viewer = player(canvas, scene.frames.length, data.frameSeconds, true, index => drawScene(canvas, scene, index));
  byId("scenes").append(html("figure", {}, html("figcaption", {}, scene.caption), viewer));
}
