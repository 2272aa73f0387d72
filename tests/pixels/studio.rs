//! A canvas, scenes to draw on it, and ways to read the picture.

use glam::{Mat4, Vec3};
use headwater::art::palette::SUNSET;
use headwater::art::{Builder, Paint, patterns};
use headwater::frame::{Atmosphere, Camera, Frame, Grade, Image, Material, Mesh, Prop, Quality, SkinnedMesh};
use headwater::game::{Game, Mode, Options, View};
use headwater::math::Seed;
use headwater::render::Renderer;
use headwater::stages::rooftops::sim::Rooftops;
use headwater::view::{Assets, Framing, Hero, Moment};
use std::cell::RefCell;
use std::rc::Rc;
use web_sys::wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, WebGl2RenderingContext as Gl};

pub const WIDTH: usize = 320;
pub const HEIGHT: usize = 180;
pub const GREEN: Paint = Paint::hex(0x00FF00).glowing(1.0);
pub const WHITE: Paint = Paint::hex(0xFFFFFF);
pub const GREY: Paint = Paint::hex(0x909090);

thread_local! {
    static SURFACE: (Gl, RefCell<Renderer>) = {
        let document = web_sys::window().unwrap().document().unwrap();
        let canvas: HtmlCanvasElement = document.create_element("canvas").unwrap().unchecked_into();
        canvas.set_width(WIDTH as u32);
        canvas.set_height(HEIGHT as u32);
        let gl: Gl = canvas.get_context("webgl2").unwrap().expect("the browser has WebGL2").unchecked_into();
        let mut renderer = Renderer::new(gl.clone(), Mode::shaders()).unwrap();
        [Quality::Low, Quality::Medium].into_iter().for_each(|quality| renderer.prepare(quality));
        (gl, RefCell::new(renderer))
    };
    static PATTERNS: Rc<Image> = Rc::new(patterns());
}

/// What was drawn, from the bottom row up.
pub struct Picture {
    pub pixels: Vec<Vec3>,
    camera: Camera,
}

impl Picture {
    pub fn of(frame: &Frame) -> Self {
        Self::of_all(std::slice::from_ref(frame))
    }

    /// Some frames side by side, seen as if through the first one's camera.
    pub fn of_all(frames: &[Frame]) -> Self {
        let mut bytes = vec![0; WIDTH * HEIGHT * 4];
        SURFACE.with(|(gl, renderer)| {
            renderer.borrow_mut().draw(frames, WIDTH as u32, HEIGHT as u32);
            let (width, height) = (WIDTH as i32, HEIGHT as i32);
            gl.read_pixels_with_opt_u8_array(0, 0, width, height, Gl::RGBA, Gl::UNSIGNED_BYTE, Some(&mut bytes))
                .unwrap();
            assert_eq!(gl.get_error(), Gl::NO_ERROR);
        });
        let pixels = bytes.chunks(4).map(|p| Vec3::new(p[0].into(), p[1].into(), p[2].into())).collect();
        Self { pixels, camera: frames[0].camera }
    }

    /// The colour, from 0 to 255, where a point of the world shows.
    pub fn at(&self, point: Vec3) -> Vec3 {
        let spot = self.camera.matrix(WIDTH as f32 / HEIGHT as f32).project_point3(point) * 0.5 + 0.5;
        assert!(spot.min_element() > 0.0 && spot.max_element() < 1.0, "{point} is out of the picture");
        self.pixels[(spot.y * HEIGHT as f32) as usize * WIDTH + (spot.x * WIDTH as f32) as usize]
    }

    pub fn is_green(&self, point: Vec3) -> bool {
        let color = self.at(point);
        color.y > 200.0 && color.x < 80.0
    }

    /// The column of each pixel that plainly differs from `other`'s.
    pub fn changes(&self, other: &Self) -> Vec<usize> {
        (0..self.pixels.len()).filter(|&i| differ(self.pixels[i], other.pixels[i])).map(|i| i % WIDTH).collect()
    }
}

pub fn differ(a: Vec3, b: Vec3) -> bool {
    (a - b).abs().max_element() > 12.0
}

/// An empty sky with no fog and no grade, lit from the right at 45 degrees.
pub fn scene(eye: Vec3, target: Vec3) -> Frame {
    let air = Atmosphere { fog_distance: 1e6, mist: [-1e3, -2e3], toward_key: Vec3::new(1.0, 1.0, 0.0), ..SUNSET };
    let air = Atmosphere { grade: Grade::NONE, ..air };
    Frame::new(Camera::facing(eye, target, 50.0), air, PATTERNS.with(Rc::clone), Quality::Medium)
}

pub fn prop(material: Material, build: impl FnOnce(&mut Builder)) -> Prop {
    Prop::new(&Builder::model(Seed::from_text("").stream("", 0), true, build).mesh, material, [Mat4::IDENTITY])
}

/// A square that faces the camera.
pub fn card(material: Material, middle: Vec3, half: f32, paint: Paint) -> Prop {
    prop(material, |b| b.at(middle, |b| b.panel([-half, half], [-half, half], 0.0, paint)))
}

/// A green square, 2 m across, that its first joint moves.
pub fn square() -> SkinnedMesh {
    let shape = Mesh::clone(&card(Material::Solid, Vec3::ZERO, 1.0, GREEN).mesh);
    SkinnedMesh::plain(Mesh { joints: vec![[0; 4]; 4], weights: vec![[1.0, 0.0, 0.0, 0.0]; 4], ..shape })
}

/// The game's own frame at the first moment of the bot's run for which `find` gives something.
pub fn moment<T>(find: impl Fn(&Rooftops) -> Option<T>) -> (Frame, T) {
    let mut game = Game::new(Options::rooftops("pixels"));
    for _ in 0..20_000 {
        let run = game.stage::<Rooftops>().unwrap();
        if let Some(found) = find(run) {
            let (mut view, mut hero) = (View::new(Rc::new(Assets::default()), &game), Hero::default());
            view.update(&game, &mut hero, Moment { between: 1.0, seconds: 0.5 }, Quality::Medium);
            return (view.frames(&game, &hero, Framing::Play).remove(0), found);
        }
        game.tick(&[game.bot_input(0).unwrap()]);
    }
    panic!("the moment never came");
}
