package store

import "encoding/json"

// Piece is one row of a snapshot's file. A school's backup carries snapshots piece by piece if they do not fit in their learner's Backup.
type Piece struct {
	PiecePlace
	// Content is a JSON string.
	Content json.RawMessage `json:"content"`
}

// PiecePlace names a piece, and orders it among the others.
type PiecePlace struct {
	Name     string `json:"name"`
	Position int    `json:"position"`
}

// PiecesMax is how many pieces are read at a time.
const PiecesMax = 4

// Pieces returns the next pieces of the learner's snapshots.
func (s School) Pieces(after PiecePlace) ([]Piece, error) {
	return decodeAll[Piece](s.store, `
		SELECT json_object('name', name, 'position', position, 'content', json(content)) FROM files
		WHERE (name, position) > (?, ?) AND `+isSnapshot+` ORDER BY name, position LIMIT ?`, after.Name, after.Position, PiecesMax)
}

// AddPieces writes those pieces which the object lacks, of snapshots that its evaluations describe.
// So it brings back nothing of a learner who has been erased.
func (s School) AddPieces(pieces []Piece) error {
	described, err := rowWriter(s).describeSnapshots()
	if err != nil {
		return err
	}
	for _, piece := range pieces {
		if described[piece.Name] == "" {
			continue
		}
		err := s.store.exec(`INSERT OR IGNORE INTO files VALUES (?, ?, ?)`, piece.Name, piece.Position, string(piece.Content))
		if err != nil {
			return err
		}
	}
	return nil
}
