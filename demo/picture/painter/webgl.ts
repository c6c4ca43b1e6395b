import { rgb } from "d3-color";
import * as twgl from "twgl.js";
import type { Marks } from "./marks.js";
import { edgeShaders, nodeShaders } from "./shaders.js";
import type { Lens } from "./view.js";

type Render = (marks: Marks, lens: Lens, pixelRatio: number, paper: string) => OffscreenCanvas;

function rendererFor(gl: WebGL2RenderingContext, canvas: OffscreenCanvas): Render {
  /** Compiles a program, and gives the function that readies it with its data. `widths` are numbers an item. */
  const layer = <Name extends string>(shaders: string[], widths: Record<Name, number>, divisor: number) => {
    const program = twgl.createProgramInfo(gl, shaders);
    const arrays = Object.entries<number>(widths).map(([name, numComponents]) => [
      name,
      { numComponents, data: [], divisor },
    ]);
    const buffers = twgl.createBufferInfoFromArrays(gl, Object.fromEntries(arrays) as twgl.Arrays);
    const vertices = twgl.createVertexArrayInfo(gl, program, buffers);
    let uploaded: unknown;
    return (data: Record<Name, number[]>, uniforms: object): void => {
      if (data !== uploaded)
        for (const [name, attribute] of Object.entries(buffers.attribs ?? {}))
          twgl.setAttribInfoBufferFromArray(gl, attribute, new Float32Array(data[name as Name]));
      uploaded = data;
      gl.useProgram(program.program);
      twgl.setBuffersAndAttributes(gl, program, vertices);
      twgl.setUniforms(program, uniforms);
    };
  };
  const useEdges = layer(edgeShaders, { ends: 4, thickness: 1, colour: 4 }, 1);
  const useNodes = layer(nodeShaders, { place: 2, radius: 1, colour: 4 }, 0);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);

  return ({ edges, nodes, curved }, lens, pixelRatio, paperColour) => {
    const [width, height] = [Math.ceil(lens.width * pixelRatio), Math.ceil(lens.height * pixelRatio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const { r, g, b } = rgb(paperColour);
    gl.viewport(0, 0, width, height);
    gl.clearColor(r / 255, g / 255, b / 255, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    const segments = !curved ? 1 : edges.thickness.length > 8000 ? 5 : 14;
    useEdges(edges, { ...lens, pixelRatio, segments, bend: curved ? 0.3 : 0 });
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 2 * segments + 2, edges.thickness.length);
    useNodes(nodes, { ...lens, pixelRatio, paper: [r / 255, g / 255, b / 255] });
    gl.drawArrays(gl.POINTS, 0, nodes.radius.length);
    return canvas;
  };
}

let current: { gl: WebGL2RenderingContext; render: Render } | undefined;

/**
 * The function that draws a pane's marks, or nothing where there is no WebGL 2. A browser may take a context away at
 * any time, and need not give it back, so a lost one is replaced.
 */
export function renderer(): Render | undefined {
  if (!current || current.gl.isContextLost()) {
    const canvas = new OffscreenCanvas(1, 1);
    const gl = canvas.getContext("webgl2", { antialias: false, depth: false });
    current = gl ? { gl, render: rendererFor(gl, canvas) } : undefined;
  }
  return current?.render;
}
