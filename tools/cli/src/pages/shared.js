"use strict";
const data = JSON.parse(document.getElementById("data").textContent);
const byId = id => document.getElementById(id);

// Children that are strings become text, never markup.
function fill(node, attributes, children) {
  Object.entries(attributes).forEach(([name, value]) => node.setAttribute(name, value));
  children.flat().forEach(child => node.append(child));
  return node;
}
const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// In decimetres, with forward across the page and right down it.
const wallPath = data.walls.map(([from, to]) => `M${from}L${to}`).join("");

function drawFrame(canvas, walls, frames, index) {
  const pen = canvas.getContext("2d"), [x, y, yaw, foes] = frames[index], scale = canvas.width / 480;
  const radians = degrees => degrees * Math.PI / 180;
  const shape = (colour, trace) => { pen.beginPath(); trace(); pen.fillStyle = colour; pen.fill(); };
  pen.resetTransform();
  shape("#f3f4f6", () => pen.rect(0, 0, canvas.width, canvas.height));
  pen.setTransform(scale, 0, 0, scale, canvas.width / 2 - scale * x, canvas.height / 2 - scale * y);
  shape("#d9dde3", () => {
    for (let across = -6; across <= 6; across++)
      for (let down = -5; down <= 5; down++)
        pen.rect((Math.round(x / 40) + across) * 40, (Math.round(y / 40) + down) * 40, 2, 2);
  });
  pen.strokeStyle = "#39424e";
  pen.stroke(walls);
  pen.beginPath();
  frames.slice(Math.max(0, index - 32), index + 1).forEach(frame => pen.lineTo(frame[0], frame[1]));
  pen.strokeStyle = "#1565c088";
  pen.stroke();
  pen.translate(x, y);
  pen.rotate(radians(yaw));
  shape("#1565c026", () => { pen.moveTo(0, 0); pen.arc(0, 0, 60, radians(-45), radians(45)); });
  shape("#1565c0", () => { pen.arc(0, 0, 5, 0, 7); pen.rect(0, -.5, 24, 1); });
  for (const [bearing, range] of foes)
    shape("#c62828", () => pen.arc(range * Math.cos(radians(bearing)), range * Math.sin(radians(bearing)), 5, 0, 7));
}

function replay({ frameSeconds, frames }, playing) {
  const canvas = html("canvas", { width: 960, height: 640, role: "img", "aria-label": "The player from above" });
  const walls = new Path2D(wallPath);
  return player(canvas, frames.length, frameSeconds, playing, index => drawFrame(canvas, walls, frames, index));
}

// Plays frames until the canvas leaves the page.
function player(canvas, count, frameSeconds, playing, show) {
  const time = html("input", { type: "range", max: count - 1, value: 0, "aria-label": "Time" });
  const button = html("button", {}), clock = html("output", {});
  function draw() {
    show(Number(time.value));
    button.textContent = playing ? "Pause" : "Play";
    clock.value = `${(time.value * frameSeconds).toFixed(1)} s`;
  }
  button.onclick = () => {
    if (time.value === time.max) time.value = 0;
    playing = !playing;
    draw();
  };
  time.oninput = draw;
  const timer = setInterval(() => {
    if (!canvas.isConnected) return clearInterval(timer);
    if (!playing) return;
    time.stepUp();
    playing = time.value !== time.max;
    draw();
  }, 1000 * frameSeconds);
  draw();
  return html("div", {}, canvas, html("div", { class: "controls" }, button, time, clock));
}
