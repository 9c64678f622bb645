//! A search's notes on each state, in pages, so that memory and clearing follow what was touched.

const PAGE: usize = 32;
pub(crate) const NOBODY: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(crate) struct State {
    /// The cost of the best way here so far.
    pub cost: f64,
    /// What that was when it was last expanded.
    pub expanded_at: f64,
    pub parent: u32,
    /// The last pass that expanded it.
    pub closed_in: u32,
}

impl State {
    pub(crate) const UNSEEN: Self =
        Self { cost: f64::INFINITY, expanded_at: f64::INFINITY, parent: NOBODY, closed_in: 0 };

    pub fn needs_expanding(&self) -> bool {
        self.cost < self.expanded_at
    }
}

#[derive(Clone)]
pub(crate) struct States {
    /// For each run of states, its page. Page 0 is shared by all that are unvisited.
    page_of: Vec<u32>,
    /// Each apart, since moving them all to grow would be too much for one slice.
    #[expect(clippy::vec_box)]
    pages: Vec<Box<[State; PAGE]>>,
    /// The run on each page after the first.
    used: Vec<u32>,
}

impl Default for States {
    fn default() -> Self {
        Self { page_of: Vec::new(), pages: vec![[State::UNSEEN; PAGE].into()], used: Vec::new() }
    }
}

impl States {
    pub fn clear(&mut self) {
        self.used.drain(..).for_each(|run| self.page_of[run as usize] = 0);
    }

    fn page(&self, state: u32) -> usize {
        self.page_of.get(state as usize / PAGE).map_or(0, |&page| page as usize)
    }

    pub fn get(&self, state: u32) -> &State {
        &self.pages[self.page(state)][state as usize % PAGE]
    }

    #[inline]
    pub fn get_mut(&mut self, state: u32) -> &mut State {
        let page = match self.page(state) {
            0 => self.open_page(state as usize / PAGE),
            page => page,
        };
        &mut self.pages[page][state as usize % PAGE]
    }

    fn open_page(&mut self, run: usize) -> usize {
        self.used.push(run as u32);
        let page = self.used.len();
        match self.pages.get_mut(page) {
            Some(old) => old.fill(State::UNSEEN),
            None => self.pages.push([State::UNSEEN; PAGE].into()),
        }
        self.page_of.resize(self.page_of.len().max(run + 1), 0);
        self.page_of[run] = page as u32;
        page
    }
}
