"""Random players in the PettingZoo environment. It needs the extra: pip install ".[env]"."""

import oddtrick

env = oddtrick.env.env("bid", render_mode="ansi", hands=3)
env.reset(seed=1)
points = dict.fromkeys(env.agents, 0.0)
for seat, agent in enumerate(env.agents):
    env.action_space(agent).seed(seat)

for agent in env.agent_iter():
    observation, reward, terminated, truncated, info = env.last()
    points[agent] += reward
    if terminated or truncated:
        env.step(None)
    else:  # your model goes here: it reads observation["observation"]
        assert observation is not None
        env.step(env.action_space(agent).sample(observation["action_mask"]))

print(env.render())
print("Points:", points)
