CREATE TABLE plants (name VARCHAR PRIMARY KEY, icon VARCHAR NOT NULL, duration VARCHAR NOT NULL);

INSERT INTO plants VALUES
  ('Strawberry', '🍓', 'perennial'),
  ('Carrot', '🥕', 'biennial'),
  ('Eggplant', '🍆', 'perennial'),
  ('Tomato', '🍅', 'annual'),
  ('Potato', '🥔', 'perennial'),
  ('Lamb''s lettuce', '🥬', 'annual');
