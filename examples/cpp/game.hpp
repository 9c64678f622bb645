// A robot collects coins among pillars, on Bullet physics. It knows nothing of Standin.
// Bullet's axes: metres, y up, right-handed. A yaw of 0 looks along -z.
#pragma once

#include <btBulletDynamicsCommon.h>

#include <cmath>
#include <memory>
#include <random>
#include <vector>

class Game {
public:
    static constexpr float frame_seconds = 1.0f / 50;

    float yaw_deg = 0;
    btVector3 coin{0, 0.5f, 0};
    int coins = 0;

    explicit Game(unsigned seed) : random_(seed) {
        add(new btBoxShape({12, 1, 12}), {0, -1, 0}, 0);
        for (float side : {-1.0f, 1.0f}) {
            add(new btBoxShape({1, 2, 12}), {11 * side, 2, 0}, 0);
            add(new btBoxShape({12, 2, 1}), {0, 2, 11 * side}, 0);
            for (float z : {-4.0f, 4.0f}) add(new btCylinderShape({1.2f, 2, 1.2f}), {4 * side, 2, z}, 0);
        }
        robot_ = add(new btSphereShape(0.5f), {0, 0.5f, 8}, 50);
        robot_->setActivationState(DISABLE_DEACTIVATION);
    }

    ~Game() {
        for (auto& body : bodies_) world_.removeRigidBody(body.get());
    }

    btVector3 position() const { return robot_->getWorldTransform().getOrigin(); }

    btVector3 heading(float right_deg = 0) const {
        float angle = btRadians(yaw_deg + right_deg);
        return {std::sin(angle), 0, -std::cos(angle)};
    }

    // The distance to the first thing but the robot, or -1.
    float cast(const btVector3& from, const btVector3& direction, float length) const {
        btCollisionWorld::ClosestRayResultCallback hit(from, from + direction * length);
        hit.m_collisionFilterMask = btBroadphaseProxy::StaticFilter;
        world_.rayTest(hit.m_rayFromWorld, hit.m_rayToWorld, hit);
        return hit.hasHit() ? hit.m_closestHitFraction * length : -1;
    }

    void advance(float turn_right_deg, bool driving) {
        yaw_deg += turn_right_deg;
        btVector3 wanted = heading() * (driving ? 5.0f : 0.0f), slip = wanted - robot_->getLinearVelocity();
        robot_->applyCentralForce(btVector3(slip.x(), 0, slip.z()) * 500);
        world_.stepSimulation(frame_seconds, 0);
        if (position().distance(coin) < 1) {
            coins++;
            // Off the pillars' rows and columns.
            const float places[] = {-8, -7, -1, 0, 1, 7, 8};
            coin = {places[random_() % 7], 0.5f, places[random_() % 7]};
        }
    }

private:
    btRigidBody* add(btCollisionShape* shape, const btVector3& center, float mass) {
        shapes_.emplace_back(shape);
        btRigidBody* body = bodies_.emplace_back(new btRigidBody(mass, nullptr, shape)).get();
        body->setWorldTransform(btTransform(btQuaternion::getIdentity(), center));
        body->setFriction(0);
        world_.addRigidBody(body);
        return body;
    }

    std::mt19937 random_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadphase_;
    btSequentialImpulseConstraintSolver solver_;
    btDiscreteDynamicsWorld world_{&dispatcher_, &broadphase_, &solver_, &configuration_};
    std::vector<std::unique_ptr<btCollisionShape>> shapes_;
    std::vector<std::unique_ptr<btRigidBody>> bodies_;
    btRigidBody* robot_ = nullptr;
};
