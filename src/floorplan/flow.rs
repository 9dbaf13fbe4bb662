//! The cheapest flow through a network, and the prices of the nodes that prove it so.
//!
//! Shapes need the flow and compaction the prices, which no crate that we know of gives both of.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::control::Control;
use crate::error::Result;

pub(super) const UNLIMITED: i64 = i64::MAX / 4;

/// One way through a pipe. Its number and that of the way back differ in the last bit.
struct Arc {
    to: usize,
    spare: i64,
    cost: i32,
}

pub(super) struct Network {
    arcs: Vec<Arc>,
    leaving: Vec<Vec<usize>>,
    /// What each node has to give, or if negative to take. They add up to 0.
    pub supplies: Vec<i64>,
    /// No arc with spare room costs less than the price of its end, less that of its start.
    pub prices: Vec<i32>,
}

impl Network {
    pub fn new(prices: Vec<i32>) -> Self {
        let nodes = prices.len();
        Self { arcs: Vec::new(), leaving: vec![Vec::new(); nodes], supplies: vec![0; nodes], prices }
    }

    /// Adds a pipe, and gives its number. An unlimited one must not pay at the present prices.
    pub fn add(&mut self, from: usize, to: usize, room: i64, cost: i32) -> usize {
        let (number, flow) = (self.arcs.len(), if cost + self.prices[from] < self.prices[to] { room } else { 0 });
        self.arcs.extend([Arc { to, spare: room - flow, cost }, Arc { to: from, spare: flow, cost: -cost }]);
        self.leaving[from].push(number);
        self.leaving[to].push(number + 1);
        self.supplies[from] -= flow;
        self.supplies[to] += flow;
        number
    }

    pub fn flow(&self, pipe: usize) -> i64 {
        self.arcs[pipe + 1].spare
    }

    /// Delivers all supplies. Each round delivers some, so this ends.
    pub fn solve(&mut self, control: &Control) -> Result<()> {
        while self.raise_prices() {
            control.check()?;
            self.deliver();
        }
        Ok(())
    }

    /// What `arc`, which leaves `from`, costs beyond the rise in price.
    fn loss(&self, from: usize, arc: &Arc) -> i32 {
        arc.cost + self.prices[from] - self.prices[arc.to]
    }

    /// Makes the cheapest ways to all takers free of loss. False if there is none.
    fn raise_prices(&mut self) -> bool {
        let mut losses: Vec<i32> = self.supplies.iter().map(|&supply| if supply > 0 { 0 } else { i32::MAX }).collect();
        let mut free: Vec<usize> = (0..losses.len()).filter(|&node| losses[node] == 0).collect();
        let (mut dearer, mut level) = (BinaryHeap::new(), 0);
        let takers = self.supplies.iter().filter(|&&supply| supply < 0).count();
        let mut left = takers;
        while left > 0 {
            let Some((loss, node)) =
                free.pop().map(|node| (level, node)).or_else(|| Some(dearer.pop()?).map(|Reverse(next)| next))
            else {
                break;
            };
            if loss > losses[node] {
                continue;
            }
            (level, left) = (loss, left - usize::from(self.supplies[node] < 0));
            for arc in self.leaving[node].iter().map(|&arc| &self.arcs[arc]).filter(|arc| arc.spare > 0) {
                let onward = loss + self.loss(node, arc);
                if onward < losses[arc.to] {
                    losses[arc.to] = onward;
                    if onward == level { free.push(arc.to) } else { dearer.push(Reverse((onward, arc.to))) }
                }
            }
        }
        self.prices.iter_mut().zip(losses).for_each(|(price, loss)| *price += loss.min(level));
        left < takers
    }

    /// Sends what it can along arcs without loss.
    fn deliver(&mut self) {
        let (mut tried, mut is_on_way) = (vec![0; self.prices.len()], vec![false; self.prices.len()]);
        let mut way: Vec<usize> = Vec::new();
        for source in 0..self.prices.len() {
            while self.supplies[source] > 0 {
                let node = way.last().map_or(source, |&arc| self.arcs[arc].to);
                if self.supplies[node] < 0 {
                    let most = self.supplies[source].min(-self.supplies[node]);
                    let amount = way.iter().fold(most, |amount, &arc| amount.min(self.arcs[arc].spare));
                    for arc in way.drain(..) {
                        self.arcs[arc].spare -= amount;
                        self.arcs[arc ^ 1].spare += amount;
                        is_on_way[self.arcs[arc].to] = false;
                    }
                    self.supplies[source] -= amount;
                    self.supplies[node] += amount;
                    continue;
                }
                let leads_on = |&arc: &usize| {
                    let arc = &self.arcs[arc];
                    let is_open = arc.to != source && !is_on_way[arc.to] && tried[arc.to] < self.leaving[arc.to].len();
                    arc.spare > 0 && is_open && self.loss(node, arc) == 0
                };
                let untried = &self.leaving[node][tried[node]..];
                if let Some(position) = untried.iter().position(leads_on) {
                    way.push(untried[position]);
                    tried[node] += position;
                    is_on_way[self.arcs[untried[position]].to] = true;
                } else {
                    (tried[node], is_on_way[node]) = (self.leaving[node].len(), false);
                    if way.pop().is_none() {
                        break;
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cheap_way_is_filled_before_the_dear_one() {
        let mut network = Network::new(vec![0; 3]);
        network.supplies = vec![5, 0, -5];
        let pipes = [network.add(0, 2, UNLIMITED, 9), network.add(0, 1, 3, 1), network.add(1, 2, 4, 2)];
        network.solve(&Control::default()).unwrap();
        assert_eq!(pipes.map(|pipe| network.flow(pipe)), [2, 3, 3]);
        assert_eq!(network.prices[2] - network.prices[0], 9);
    }
}
