"""Pictures of calls, trees and pairs. Each is data first, and can draw itself as text."""
