//! Calls that compile only while a type has one impl of a trait, or a function one type parameter.
//! A second would break users' programs, though no tool counts it as a breaking change.

use std::error::Error;

use gridwalk::{Coordinates, Direction, Grid, Offset, Size, search, simulate};

#[test]
fn calls_that_rest_on_inference_still_compile() -> Result<(), Box<dyn Error>> {
    let grid: Grid<_> = "ab".parse()?;
    assert!(grid[Default::default()].is_alphabetic());

    let mut step = Offset::new(0, 1) * 2_usize.try_into()?;
    step *= 2_u64.try_into()?;
    assert_eq!(step.cols, 4);

    assert_eq!(Direction::try_from('^')?, "^".parse()?);
    let down: Offset = Direction::Down.into();
    assert!(down == Default::default() || down > Default::default());
    assert_eq!(grid.get(Default::default()), Some(&'a'));

    let digits = Grid::<u32>::parse_with("1", |symbol| symbol.to_digit(10))?;
    assert!(digits != Default::default());

    let route = search::cheapest::<Coordinates, _>(
        Size::new(1, 1),
        [Default::default()],
        |_| None,
        |_| true,
    );
    assert_eq!(route.map(|route| route.cost()), Some(0));
    assert_eq!(simulate::nth_state::<u8>(1, 2, |n| n + 1), 3);
    Ok(())
}
