//! Pictures of a grid, as text or, with the `svg` feature, as SVG.
//!
//! A [`Picture`] is a grid of characters with labelled layers drawn over it. The labels appear in a
//! legend, both in text and in SVG. With the `gif` feature, `to_gif` turns grids of [`Colour`]s
//! into an animation. A [`Scale`] colours numbers alike in both.
//!
//! ```
//! use gridwalk::render::Picture;
//! use gridwalk::{Adjacency, Coordinates, Grid, search};
//!
//! let map: Grid<char> = ".#.\n...".parse()?;
//! let goal = Coordinates::new(0, 2);
//! let can_step = |_, to| map[to] != '#';
//! let field = search::distances(map.size(), [Coordinates::ORIGIN], Adjacency::Four, can_step);
//!
//! let picture = Picture::new(map)
//!     .route("way home", field.path_to(goal).ok_or("no path")?)
//!     .marks("home", 'H', [goal]);
//! assert_eq!(picture.to_string(), "v#H\n>>^\n\n^>v<  way home\nH     home");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod colour;
mod figure;
#[cfg(feature = "gif")]
mod gif;
mod heat;
#[cfg(feature = "gif")]
mod palette;
mod scale;
#[cfg(feature = "svg")]
mod svg;
mod text;

use alloc::string::String;
use alloc::vec::Vec;

use crate::geometry::Coordinates;
use crate::grid::Grid;
pub use colour::{Colour, ParseColourError};
use figure::{Figure, Segment};
#[cfg(feature = "gif")]
pub use gif::{GifError, to_gif};
use heat::Heat;
pub use scale::{Scale, ScaleError};

/// A grid with colours, routes, marks, arrows and a heat map over it.
///
/// [`Display`](core::fmt::Display) gives the text form, and `to_svg` the SVG. The colours are drawn
/// first and the heat map covers them. Routes, marks and arrows go on top, in the order in which they
/// were added. Anything outside the grid is left out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use = "a picture does nothing until it is printed"]
pub struct Picture {
    title: String,
    symbols: Grid<char>,
    colours: Option<Grid<Option<Colour>>>,
    heat: Option<Heat>,
    scale: Option<Scale>,
    layers: Vec<Layer>,
}

/// A figure, and its label in the legend.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Layer {
    label: String,
    figure: Figure,
}

impl Picture {
    /// A picture of `symbols`. In SVG, `#` is a solid wall, `.` and the space are empty, and any
    /// other character is written in its cell.
    pub fn new(symbols: Grid<char>) -> Self {
        Self {
            title: String::new(),
            symbols,
            colours: None,
            heat: None,
            scale: None,
            layers: Vec::new(),
        }
    }

    /// A picture of a map in which `true` is a wall, drawn as `#`, and `false` is floor, drawn as
    /// `.`.
    #[inline]
    pub fn from_walls(walls: &Grid<bool>) -> Self {
        Self::new(walls.map(|&is_wall| if is_wall { '#' } else { '.' }))
    }

    /// A heat map of a grid of numbers, with `label` in the legend. See [`heat`](Self::heat).
    ///
    /// ```
    /// let heights = gridwalk::Grid::from_rows([[0.0, 2.5], [5.0, 10.0]])?;
    /// let picture = gridwalk::render::Picture::from_heat("metres", &heights);
    /// assert_eq!(picture.to_string(), "02\n59\n\n0-9   metres (0 to 10)");
    /// # Ok::<(), gridwalk::ShapeError>(())
    /// ```
    #[doc(alias("heatmap", "imshow"))]
    pub fn from_heat<V: Copy + Into<f64>>(label: impl Into<String>, values: &Grid<V>) -> Self {
        Self::new(values.map(|_| '.')).heat(label, values.cells().map(|(at, &value)| (at, value)))
    }

    /// Sets the title, which is shown above the picture.
    pub fn title(mut self, title: impl Into<String>) -> Self {
        self.title = title.into();
        self
    }

    /// Sets the background colour of each of `cells`, including any that are walls. If a cell is
    /// given more than one colour, the last is used. The text form does not show colours.
    #[doc(alias("colors", "fill"))]
    pub fn colours(mut self, cells: impl IntoIterator<Item = (Coordinates, Colour)>) -> Self {
        let colours = self
            .colours
            .get_or_insert_with(|| self.symbols.map(|_| None));
        for (at, colour) in cells {
            if let Some(cell) = colours.get_mut(at) {
                *cell = Some(colour);
            }
        }
        self
    }

    /// Adds a heat map, which replaces any earlier one. Unless you set a [`scale`](Self::scale), it
    /// is linear from the least value to the greatest.
    ///
    /// In SVG the cells take the scale's colours, and the legend has a colour bar with ticks. A wall
    /// that has a value is marked with `#`. In text the scale is divided into ten equal levels,
    /// which are shown as the digits `0` to `9`.
    ///
    /// A value that is not finite is missing. Its cell keeps its symbol, and in SVG takes the scale's
    /// colour for missing values, unless it is a wall or has a colour of its own. `u64` and `usize`
    /// do not implement `Into<f64>`, so pass those as `value as f64`.
    pub fn heat<V: Into<f64>>(
        mut self,
        label: impl Into<String>,
        values: impl IntoIterator<Item = (Coordinates, V)>,
    ) -> Self {
        let values = values.into_iter().map(|(at, value)| (at, value.into()));
        self.heat = Heat::new(self.symbols.size(), label.into(), values);
        self
    }

    /// Sets the scale of the heat map, whether that is added before or after. Pictures with the same
    /// scale can be compared, and have the colours that [`Scale::colour`] gives to a GIF's frames.
    ///
    /// ```
    /// use gridwalk::render::{Picture, Scale};
    ///
    /// let people = gridwalk::Grid::from_rows([[0, 10], [1_000, 500_000]])?;
    /// let picture = Picture::from_heat("people", &people).scale(Scale::logarithmic(1.0..=1e5)?);
    /// assert_eq!(picture.to_string(), "02\n69\n\n0-9   people (1 to 100000, logarithmic)");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn scale(mut self, scale: Scale) -> Self {
        self.scale = Some(scale);
        self
    }

    /// Adds a line through `cells`, which runs straight from each one to the next. They may be the
    /// steps of a path or only its corners. A single cell draws nothing. For a path that crosses a
    /// wrapping edge, use [`route_with_jumps`](Self::route_with_jumps).
    pub fn route(
        self,
        label: impl Into<String>,
        cells: impl IntoIterator<Item = Coordinates>,
    ) -> Self {
        let route = Figure::route(self.symbols.size(), cells, u64::MAX);
        self.with_layer(label, route)
    }

    /// Like [`route`](Self::route), but leaves a gap wherever a cell is not one of the eight
    /// neighbours of the one before it. Use it for a path that goes through a portal or across a
    /// wrapping edge, and pass every cell of the path, not only its waypoints.
    pub fn route_with_jumps(
        self,
        label: impl Into<String>,
        cells: impl IntoIterator<Item = Coordinates>,
    ) -> Self {
        let route = Figure::route(self.symbols.size(), cells, 1);
        self.with_layer(label, route)
    }

    /// Adds a layer that marks each of `cells` with `symbol`.
    pub fn marks(
        self,
        label: impl Into<String>,
        symbol: char,
        cells: impl IntoIterator<Item = Coordinates>,
    ) -> Self {
        let inside = cells.into_iter().filter(|&at| self.symbols.contains(at));
        let cells = inside.collect();
        self.with_layer(label, Figure::Marks { symbol, cells })
    }

    /// Adds a straight arrow from the first cell of each pair to the second. A pair of equal cells
    /// draws nothing.
    pub fn arrows(
        self,
        label: impl Into<String>,
        arrows: impl IntoIterator<Item = (Coordinates, Coordinates)>,
    ) -> Self {
        let clip = |(from, to)| figure::clip(self.symbols.size(), from, to);
        let arrows = arrows.into_iter().filter_map(clip).collect();
        self.with_layer(label, Figure::Arrows(arrows))
    }

    /// The picture as an SVG document. Titles, labels and symbols are escaped, so they cannot be
    /// mistaken for markup.
    ///
    /// Adjacent cells of one colour in a row are merged into one rectangle, so a maze of 141×141
    /// with a route takes far less than 1 MB. Each symbol and each distinct colour is an element,
    /// and `rsvg-convert` refuses a document with over a million of those.
    #[cfg(feature = "svg")]
    #[must_use]
    pub fn to_svg(&self) -> String {
        svg::document(self)
    }

    /// The value that the heat map has for a cell, if any. It is NaN if it is missing.
    #[inline]
    fn heat_at(&self, at: Coordinates) -> Option<f64> {
        self.heat.as_ref()?.value(at)
    }

    /// The scale that was set, or else the one that just holds the heat map's values.
    #[inline]
    fn heat_scale(&self) -> Scale {
        let extent = self.heat.as_ref().and_then(|heat| heat.extent);
        self.scale.or(extent).unwrap_or(Scale::between(0.0, 1.0))
    }

    fn with_layer(mut self, label: impl Into<String>, figure: Figure) -> Self {
        let label = label.into();
        self.layers.push(Layer { label, figure });
        self
    }
}
