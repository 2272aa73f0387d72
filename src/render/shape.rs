//! A mesh on the GPU.
//!
//! three-d rebinds every attribute for each draw, in some forty calls to WebGL. A vertex array does it in one.

use crate::frame::Mesh;
use crate::math::Bounds;
use bytemuck::cast_slice;
use three_d::context::{self as gl, HasContext};
use three_d::core::Context;

/// A mesh's buffers, and the vertex array that points into them.
pub struct Shape {
    pub bounds: Bounds,
    context: Context,
    array: Option<gl::VertexArray>,
    /// The vertices, and the indices.
    buffers: [Option<gl::Buffer>; 2],
    corners: i32,
}

impl Shape {
    pub fn new(context: &Context, mesh: &Mesh) -> Self {
        // In the order of their locations in `shaders/mesh.glsl` and `shaders/morph.glsl`.
        let mut attributes: Vec<(&[u8], i32, u32)> = vec![
            (cast_slice(&mesh.positions), 3, gl::FLOAT),
            (cast_slice(&mesh.normals), 3, gl::FLOAT),
            (cast_slice(&mesh.colors), 4, gl::UNSIGNED_BYTE),
            (cast_slice(&mesh.surfaces), 4, gl::FLOAT),
            (cast_slice(&mesh.joints), 4, gl::UNSIGNED_SHORT),
            (cast_slice(&mesh.weights), 4, gl::FLOAT),
            (cast_slice(&mesh.second_uvs), 2, gl::FLOAT),
        ];
        attributes.extend(mesh.morphs.iter().map(|offsets| (cast_slice(offsets), 3, gl::FLOAT)));
        let lists: Vec<&[u8]> = attributes.iter().map(|it| it.0).collect();
        // SAFETY: WebGL checks every argument. A lost context makes no objects, and ignores the rest.
        unsafe {
            let array = context.create_vertex_array().ok();
            let buffers = [context.create_buffer().ok(), context.create_buffer().ok()];
            context.bind_vertex_array(array);
            context.bind_buffer(gl::ARRAY_BUFFER, buffers[0]);
            context.buffer_data_u8_slice(gl::ARRAY_BUFFER, &lists.concat(), gl::STATIC_DRAW);
            let mut offset = 0;
            for (location, (bytes, size, kind)) in (0..).zip(attributes).filter(|(_, it)| !it.0.is_empty()) {
                context.enable_vertex_attrib_array(location);
                if kind == gl::FLOAT {
                    context.vertex_attrib_pointer_f32(location, size, kind, false, 0, offset);
                } else {
                    context.vertex_attrib_pointer_i32(location, size, kind, 0, offset);
                }
                offset += bytes.len() as i32;
            }
            context.bind_buffer(gl::ELEMENT_ARRAY_BUFFER, buffers[1]);
            context.buffer_data_u8_slice(gl::ELEMENT_ARRAY_BUFFER, cast_slice(&mesh.indices), gl::STATIC_DRAW);
            context.bind_vertex_array(None);
            Self { bounds: mesh.bounds(), context: context.clone(), array, buffers, corners: mesh.indices.len() as i32 }
        }
    }

    /// Draws it with the program and the states that are in use.
    pub fn draw(&self, copies: usize) {
        if self.corners == 0 {
            return;
        }
        // SAFETY: WebGL checks every argument.
        unsafe {
            self.context.bind_vertex_array(self.array);
            self.context.draw_elements_instanced(gl::TRIANGLES, self.corners, gl::UNSIGNED_INT, 0, copies as i32);
            // After a draw three-d turns off the attributes of whichever array is bound.
            self.context.bind_vertex_array(None);
        }
    }
}

impl Drop for Shape {
    fn drop(&mut self) {
        // SAFETY: nothing else has these objects.
        unsafe {
            self.array.into_iter().for_each(|array| self.context.delete_vertex_array(array));
            self.buffers.into_iter().flatten().for_each(|buffer| self.context.delete_buffer(buffer));
        }
    }
}
